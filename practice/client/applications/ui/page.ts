import { html, parse } from "../markup.ts";
import { say } from "../wording.ts";
import { noticeList } from "./notifications.ts";
import { applyTheme } from "./theme.ts";

const MARGIN = 8;
/** Kept clear at the foot, where Foundry has its hotbar and systems put their own bars. */
const HOTBAR_ROOM = 84;

/** The page's regions, under core's ids. Each application replaces its placeholder. */
export function buildPage(): void {
  const page = html`<div id="interface" class="themed">
      <section id="ui-left">
        <template id="scene-controls"></template>
        <template id="players"></template>
      </section>
      <section id="ui-middle">
        <header id="ui-top"></header>
        <p id="no-scene">${say("noScene")}</p>
        <footer id="ui-bottom"></footer>
      </section>
      <section id="ui-right"><template id="sidebar"></template></section>
    </div>
    <div id="hud"></div>
    <template id="board"></template>`;
  document.body.append(parse(page), noticeList);
  applyTheme();
}

/** Where nothing covers the canvas: beside the scene controls, or below them. */
export function freeSpaces(): DOMRect[] {
  const middle = document.getElementById("ui-middle")!.getBoundingClientRect();
  const controls = document.getElementById("scene-controls")!.getBoundingClientRect();
  const from = (left: number, top: number): DOMRect =>
    new DOMRect(left, top, middle.right - left, middle.bottom - HOTBAR_ROOM - top);
  return [from(middle.left, middle.top), from(MARGIN, controls.bottom + MARGIN)];
}
