import { game } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import { html, parse } from "../markup.ts";
import { say } from "../text.ts";
import { noticeList } from "./notifications.ts";
import { applyTheme } from "./theme.ts";

/** The table has no macros, but their slots take the room that they do in Foundry. */
const HOTBAR_SLOTS = [..."1234567890"];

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
        <footer id="ui-bottom">
          <div id="hotbar" aria-hidden="true">
            ${HOTBAR_SLOTS.map((key) => html`<kbd>${key}</kbd>`)}
          </div>
        </footer>
      </section>
      <section id="ui-right">
        <div id="chat-notifications"><ol class="chat-log plain themed theme-light"></ol></div>
        <template id="sidebar"></template>
      </section>
    </div>
    <p id="pause" role="status">${say("paused")}</p>
    <div id="hud"></div>
    <template id="board"></template>`;
  document.body.append(parse(page), noticeList);
  applyTheme();
  const showPause = (): unknown =>
    document.getElementById("pause")!.classList.toggle("paused", game.paused);
  Hooks.on("pauseGame", showPause);
  showPause();
}
