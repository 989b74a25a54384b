import morphdom from "morphdom";
import type { Control } from "./inputs.ts";
import { controlsIn, isUnsaved, shownValue, showValue } from "./unsaved.ts";

const IDENTIFIED = "[id], [name], [data-id], [data-unit], button";

/** What tells an element from its like, if anything does. */
function ownKey(element: Element): string | undefined {
  const { id, tagName } = element;
  if (!id && !element.matches(IDENTIFIED)) return undefined;
  const key =
    id || element.getAttribute("name") || JSON.stringify((element as HTMLElement).dataset);
  return `${tagName} ${key}`;
}

/** A row or a label is known by what it holds. */
function contentKey(element: Element): string | undefined {
  const own = ownKey(element);
  const inner = !own && (element.querySelector("[name]") ?? element.querySelector(IDENTIFIED));
  return inner ? `${element.tagName} ${ownKey(inner)}` : own;
}

function looseKey(element: Element): string | undefined {
  return ownKey(element) ? undefined : `${element.tagName} ${element.classList[0]}`;
}

/** For each child of `fresh`, the child of `shown` that stands for the same thing. */
function pairChildren(shown: Element, fresh: Element): Map<Node, Element> {
  const pairs = new Map<Node, Element>();
  const free = new Set(shown.children);
  for (const keyOf of [contentKey, looseKey]) {
    const byKey = new Map<string | undefined, Element[]>();
    for (const child of free) {
      const key = keyOf(child);
      if (key && !byKey.get(key)?.push(child)) byKey.set(key, [child]);
    }
    for (const child of fresh.children) {
      const partner = !pairs.has(child) && byKey.get(keyOf(child))?.shift();
      if (partner && free.delete(partner)) pairs.set(child, partner);
    }
  }
  for (const child of free) child.remove();
  return pairs;
}

/** Takes a node that is new out of the fresh drawing, and leaves a marker that needs no patching. */
function takeOut(node: ChildNode): Node {
  const marker = node.cloneNode();
  if (marker.nodeType === Node.ELEMENT_NODE) (marker as Element).setAttribute("data-kept", "");
  node.replaceWith(marker);
  return node;
}

/**
 * Gives `shown` the same run of children as `fresh`. To insert one, morphdom would move all that
 * follow it, and an element that is moved loses the focus.
 */
function alignChildren(shown: Element, fresh: Element): void {
  const pairs = pairChildren(shown, fresh);
  let last: Node | undefined;
  const next = (): ChildNode | null => (last ? last.nextSibling : shown.firstChild);
  for (const node of [...fresh.childNodes]) {
    const isText = node.nodeType !== Node.ELEMENT_NODE && node.nodeType === next()?.nodeType;
    const child = isText ? next()! : (pairs.get(node) ?? takeOut(node));
    if (child.contains(shown.ownerDocument.activeElement)) {
      while (next() !== child) shown.append(next()!);
    }
    while (pairs.has(node) && next()!.nodeType !== Node.ELEMENT_NODE) next()!.remove();
    if (next() !== child) shown.insertBefore(child, next());
    last = child;
  }
}

/** Whether each child stands where its partner does, as when only words have changed. */
function isAligned(shown: Element, fresh: Element): boolean {
  const keyOf = (node: Node): string | undefined =>
    node.nodeType === Node.ELEMENT_NODE
      ? (contentKey(node as Element) ?? looseKey(node as Element))
      : node.nodeName;
  let [one, other] = [shown.firstChild, fresh.firstChild];
  while (one && other && (one.isEqualNode(other) || keyOf(one) === keyOf(other))) {
    [one, other] = [one.nextSibling, other.nextSibling];
  }
  return !one && !other;
}

/** Gives whether morphdom is to go on. It would write over what has been typed. */
function prepareChildren(shown: HTMLElement, fresh: HTMLElement): boolean {
  if (shown.tagName === "INPUT") return false;
  if (shown.tagName === "TEXTAREA") {
    shown.textContent = fresh.textContent;
    return false;
  }
  if (!shown.firstChild || !fresh.firstChild) {
    shown.replaceChildren(...fresh.childNodes);
    return false;
  }
  if (!isAligned(shown, fresh)) alignChildren(shown, fresh);
  return true;
}

/**
 * Makes `shown` look like `fresh` while its elements stay, and with them the focus, the caret, the
 * scrolling, what is unfolded and what has been typed but not saved. An element that `fresh` marks
 * `data-kept` stays as it is.
 */
export function patch(shown: HTMLElement, fresh: HTMLElement): void {
  const focused = shown.querySelector<Control>(":focus");
  const focusedValue = focused?.value;
  const unsaved = new Map(
    controlsIn(shown).flatMap((control) =>
      isUnsaved(control) ? [[control, shownValue(control)] as const] : [],
    ),
  );
  morphdom(shown, fresh, {
    getNodeKey: () => undefined,
    onBeforeElUpdated(from, to) {
      if (from.tagName === "DETAILS") to.toggleAttribute("open", from.hasAttribute("open"));
      return (from === shown || !to.hasAttribute("data-kept")) && !from.isEqualNode(to);
    },
    onBeforeElChildrenUpdated: prepareChildren,
  });
  for (const control of controlsIn(shown)) showValue(control, unsaved.get(control));

  if (!focused) return;
  if (!focused.isConnected) {
    const key = ownKey(focused);
    const others = [...shown.querySelectorAll<HTMLElement>(IDENTIFIED)];
    others.find((other) => ownKey(other) === key)?.focus({ preventScroll: true });
  } else if (focused.value !== focusedValue && "select" in focused) focused.select();
}

/** Patches the children of `shown` to be this markup. */
export function patchInside(shown: HTMLElement, html: string): void {
  const fresh = shown.cloneNode() as HTMLElement;
  fresh.innerHTML = html;
  patch(shown, fresh);
}
