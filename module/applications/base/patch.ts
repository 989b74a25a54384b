import type { Control } from "./inputs.ts";
import { controlsIn, isUnsaved, shownValue, showValue } from "./unsaved.ts";

const IDENTIFIED = "[id], [name], [data-id], [data-unit], button";

function isElement(node: Node): node is Element {
  return node.nodeType === Node.ELEMENT_NODE;
}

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
  for (const keyFor of [contentKey, looseKey]) {
    const byKey = new Map<string | undefined, Element[]>();
    for (const child of free) {
      const key = keyFor(child);
      if (key && !byKey.get(key)?.push(child)) byKey.set(key, [child]);
    }
    for (const child of fresh.children) {
      const partner = !pairs.has(child) && byKey.get(keyFor(child))?.shift();
      if (partner && free.delete(partner)) pairs.set(child, partner);
    }
  }
  for (const child of free) child.remove();
  return pairs;
}

/** Gives `shown` the run of children that `fresh` has. One with the focus would lose it if moved. */
function rearrangeChildren(shown: Element, fresh: Element): void {
  const pairs = pairChildren(shown, fresh);
  let last: Node | undefined;
  const next = (): ChildNode | null => (last ? last.nextSibling : shown.firstChild);
  for (const node of [...fresh.childNodes]) {
    const isText = !isElement(node) && node.nodeType === next()?.nodeType;
    const child = isText ? next()! : (pairs.get(node) ?? node);
    if (child.contains(shown.ownerDocument.activeElement)) {
      while (next() !== child) shown.append(next()!);
    }
    while (pairs.has(node) && !isElement(next()!)) next()!.remove();
    if (next() !== child) shown.insertBefore(child, next());
    if (!child.isEqualNode(node)) patchChild(child, node);
    last = child;
  }
  while (next()) next()!.remove();
}

function keyOf(node: Node): string | undefined {
  return isElement(node) ? (contentKey(node) ?? looseKey(node)) : node.nodeName;
}

/** The children that differ, if each stands where its partner does, as when only words have changed. */
function changesInPlace(shown: Element, fresh: Element): [Node, Node][] | undefined {
  const changes: [Node, Node][] = [];
  let [one, other] = [shown.firstChild, fresh.firstChild];
  for (; one && other; one = one.nextSibling, other = other.nextSibling) {
    if (one.isEqualNode(other)) continue;
    if (keyOf(one) !== keyOf(other)) return undefined;
    changes.push([one, other]);
  }
  return one || other ? undefined : changes;
}

function patchChild(shown: Node, fresh: Node): void {
  if (!isElement(fresh)) shown.nodeValue = fresh.nodeValue;
  else if (!fresh.hasAttribute("data-kept")) patchElement(shown as Element, fresh);
}

function patchAttributes(shown: Element, fresh: Element): void {
  for (const name of shown.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name)!;
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

/** It visits only what differs, so its time does not grow with what stays. */
function patchElement(shown: Element, fresh: Element): void {
  if (shown.tagName === "DETAILS") fresh.toggleAttribute("open", shown.hasAttribute("open"));
  patchAttributes(shown, fresh);
  if (!shown.firstChild || !fresh.firstChild) return shown.replaceChildren(...fresh.childNodes);
  const changes = changesInPlace(shown, fresh);
  if (!changes) return rearrangeChildren(shown, fresh);
  for (const [one, other] of changes) patchChild(one, other);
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
  patchElement(shown, fresh);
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
