/** So that a list is drawn before it is scrolled or tabbed to. */
const MARGIN = "60px";

/** Follows which of the tracker's lists are scrolled into sight. */
export class ListsInSight {
  /** Their places, counted from the top. */
  places = [0, 1, 2];
  readonly #seen = new WeakSet<Element>();
  #observer?: IntersectionObserver;

  constructor(readonly onBlankSeen: () => void) {}

  /** Call it after each drawing, which may have added lists. */
  watch(root: Element): void {
    if (this.#observer?.root !== root) this.stop();
    this.#observer ??= new IntersectionObserver((entries) => this.#note(root, entries), {
      root,
      rootMargin: MARGIN,
    });
    for (const list of root.getElementsByTagName("ul")) {
      // It may have moved out of sight, or not. Observing it afresh asks which.
      if (this.#isBlankInSight(list)) this.#observer.unobserve(list);
      this.#observer.observe(list);
    }
  }

  stop(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  #isBlankInSight(list: Element): boolean {
    return this.#seen.has(list) && list.matches(".is-blank");
  }

  #note(root: Element, entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      this.#seen[isIntersecting ? "add" : "delete"](target);
    }
    const lists = [...root.getElementsByTagName("ul")];
    const seen = lists.filter((list) => this.#seen.has(list));
    // Behind another tab of the sidebar, it stays ready to be shown.
    if (seen.length) this.places = seen.map((list) => lists.indexOf(list));
    if (seen.some((list) => this.#isBlankInSight(list))) this.onBlankSeen();
  }
}
