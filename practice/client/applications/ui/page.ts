import { html, parse } from "../markup.ts";
import { say } from "../wording.ts";
import { noticeList } from "./notifications.ts";
import { applyTheme } from "./theme.ts";

const MARGIN = 8;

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
  const [middle, controls, players] = ["ui-middle", "scene-controls", "players"].map((id) =>
    document.getElementById(id)!.getBoundingClientRect(),
  );
  const top = controls.bottom + MARGIN;
  return [middle, new DOMRect(MARGIN, top, middle.right - MARGIN, players.top - MARGIN - top)];
}
