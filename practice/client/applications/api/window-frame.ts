import { element, html } from "../markup.ts";
import { localize, say } from "../text.ts";
import type { ApplicationV2 } from "./application.ts";
import type { HeaderControl, Position } from "./options.ts";

export interface WindowParts {
  header?: HTMLElement;
  title?: HTMLElement;
  icon?: HTMLElement;
  close?: HTMLElement;
  controls?: HTMLElement;
  controlsDropdown?: HTMLElement;
  content?: HTMLElement;
}

function headerButton(action: string, icon: string, label: string): HTMLElement {
  return element(
    html`<button
      type="button"
      class="header-control icon fa-solid ${icon}"
      data-action="${action}"
      data-tooltip
      aria-label="${label}"
    ></button>`,
  );
}

/** Fills `frame` with a window's header and content, and makes it movable. */
export function buildFrame(app: ApplicationV2, frame: HTMLElement): WindowParts {
  const { contentTag, contentClasses, resizable, minimizable } = app.options.window;
  const parts = {
    header: element(html`<header class="window-header"></header>`),
    icon: element(html`<i class="window-icon hidden" inert aria-hidden="true"></i>`),
    title: element(html`<h1 class="window-title"></h1>`),
    controls: headerButton("toggleControls", "fa-ellipsis-vertical", say("moreControls")),
    close: headerButton("close", "fa-xmark", say("closeWindow")),
    controlsDropdown: element(html`<menu class="controls-dropdown"></menu>`),
    content: document.createElement(contentTag),
  };
  parts.content.classList.add("window-content", ...contentClasses);
  parts.header.append(parts.icon, parts.title, parts.controls, parts.close);
  frame.append(parts.header, parts.controlsDropdown, parts.content);

  followDrags(app, parts.header, (box, x, y) => ({ left: box.left + x, top: box.top + y }));
  parts.title.addEventListener("dblclick", () => {
    if (minimizable) void (app.minimized ? app.maximize() : app.minimize());
  });
  if (resizable) {
    const handle = frame.appendChild(element(html`<div class="window-resize-handle"></div>`));
    followDrags(app, handle, (box, x, y) => ({ width: box.width + x, height: box.height + y }));
  }
  return parts;
}

function followDrags(
  app: ApplicationV2,
  handle: HTMLElement,
  positionAfter: (start: DOMRect, x: number, y: number) => Position,
): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || (start.target as HTMLElement).closest("button")) return;
    const box = app.element.getBoundingClientRect();
    const drag = new AbortController();
    const follow = ({ clientX, clientY }: PointerEvent): unknown =>
      app.setPosition(positionAfter(box, clientX - start.clientX, clientY - start.clientY));
    window.addEventListener("pointermove", follow, drag);
    window.addEventListener("pointerup", () => drag.abort(), drag);
  });
}

export function showHeaderControls(parts: WindowParts, controls: HeaderControl[]): void {
  parts.controls!.classList.toggle("hidden", controls.length === 0);
  parts.controlsDropdown!.innerHTML = html`${controls.map(
    ({ action, icon, label }) =>
      html`<li class="header-control" data-action="${action}">
        <button type="button" class="control">
          <i class="control-icon fa-fw ${icon}" inert aria-hidden="true"></i>
          <span class="control-label">${localize(label)}</span>
        </button>
      </li>`,
  )}`.toString();
}

/** Sizes the element, and keeps it on the screen; one with no place yet is centred. */
export function place(frame: HTMLElement, position: Position): Position {
  const length = (value: Position["width"]): string =>
    typeof value === "number" ? `${value}px` : "";
  Object.assign(frame.style, { width: length(position.width), height: length(position.height) });
  const within = (wanted: number | undefined, room: number): number =>
    Math.round(Math.max(0, Math.min(wanted ?? room / 2, room)));
  const left = within(position.left, innerWidth - frame.offsetWidth);
  const top = within(position.top, innerHeight - frame.offsetHeight);
  Object.assign(frame.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
