import { currentRules } from "../../orders/rules-setting.ts";
import { t } from "../../i18n.ts";
import { orderMatch, undoMatch } from "../../orders/ball-game/send.ts";
import { currentMatch, senderOf } from "../../orders/ball-game/current-match.ts";
import type { Action } from "../../rules/ball-game/choices.ts";
import type { Match } from "../../rules/ball-game/match.ts";
import { SPANS, type Span } from "../../rules/ball-game/pace.ts";
import type { MatchOrder } from "../../rules/ball-game/requests.ts";
import { actions, MazticaWindow, part, scrollingPart, type Parts } from "../base/window.ts";
import { caption, choicePanel } from "./choice-panel.ts";
import { courtPitch } from "./court-pitch.ts";
import { setDismissedMatch } from "./dismissal.ts";
import { openPitch } from "./open-pitch.ts";
import type { Pitch } from "./pitch.ts";
import { replay } from "./replay.ts";
import { readChange, stepInView } from "./step-in-panel.ts";
import { banner, playByPlay, scoreboard, summary } from "./scoreboard.ts";
import { setupWindow } from "./setup-window.ts";
import { markTold } from "./spoilers.ts";

function pitchOf(match: Match): Pitch {
  return match.rules === "court" ? courtPitch(match) : openPitch(match, currentRules());
}

/** All that the window shows and the match itself does not hold. */
function factsOf({ players }: Match): string {
  const actors = players.map(({ actorId }) => game.actors!.get(actorId));
  return JSON.stringify([players, currentRules(), actors.map((it) => [it?.img, it?.isOwner])]);
}

export class MatchWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "maztica-match",
    classes: ["ball-match"],
    window: { title: "MAZTICA.Ball.title", resizable: true },
    position: { width: 980, height: 680 },
    actions: actions<MatchWindow>({
      move({ dataset }) {
        this.order({
          kind: "move",
          action: dataset.move as Action,
          player: Number(dataset.player),
        });
      },
      playOn() {
        this.order({ kind: "playOn" });
      },
      computer({ dataset }) {
        this.order({ kind: "computer", span: dataset.span as Span });
      },
      stepIn() {
        this.#steppingIn = !this.#steppingIn;
        void this.refresh();
      },
      undo: undoMatch,
      newMatch: () => setupWindow.render({ force: true }),
    }),
  };

  static override PARTS: Parts = {
    scoreboard: part("ball-game/scoreboard"),
    pitch: part(
      "ball-game/pitch",
      ...["court", "open-field", "figure", "checks"].map((name) => `ball-game/${name}`),
    ),
    choices: scrollingPart("ball-game/choices"),
    side: {
      ...part("ball-game/side", "ball-game/step-in", "ball-game/checks"),
      scrollable: [".ball-scroll"],
    },
    footer: part("ball-game/match-footer"),
  };

  /** The match as the window shows it, which lags behind the stored one during a replay. */
  #shown: Match | null = null;
  #shownFacts = "";
  #replay: AbortController | null = null;
  #steppingIn = false;

  /** Brings an open window up to date, acting out the plays that it has not yet shown. */
  async refresh(): Promise<void> {
    if (!this.#shown) return;
    const match = currentMatch();
    if (!match) return void (await this.close());
    if (this.#replay) return this.#replay.abort();
    const { id, eventCount } = this.#shown;
    const unseen = match.id === id ? match.log.filter(({ serial }) => serial > eventCount) : [];
    if (unseen.length > 0 && this.rendered) {
      this.#replay = new AbortController();
      await replay(this.element, match, pitchOf(match), unseen, this.#replay.signal);
      this.#replay = null;
    }
    if (!this.#shown) return;
    await this.render();
  }

  /** Follows an edit to a sheet or to the rules table, but not each move of a battle. */
  followEdits(): void {
    if (!this.#shown || this.#replay) return;
    const match = currentMatch();
    if (match && factsOf(match) !== this.#shownFacts) void this.refresh();
  }

  protected override async _prepareContext(): Promise<object> {
    const match = (this.#shown = currentMatch() ?? this.#shown)!;
    this.#shownFacts = factsOf(match);
    const house = currentRules();
    const playing = match.phase !== "over";
    const onCourt = match.rules === "court";
    const now = caption(match, house);
    return {
      isGM: game.user!.isGM,
      playing,
      onCourt,
      spans: SPANS.filter((span) => onCourt || span !== "game"),
      caption: now,
      description: t(onCourt ? "Ball.Board.court" : "Ball.Board.field", { caption: now }),
      board: scoreboard(match, house),
      pitch: pitchOf(match).view,
      banner: banner(match),
      summary: !playing && summary(match),
      panel: choicePanel(match, senderOf(game.user!), house),
      log: playByPlay(match),
      stepIn: this.#steppingIn && playing && stepInView(match),
    };
  }

  protected override onOpen(): void {
    void setDismissedMatch("");
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.order(readChange(this.#shown!, event.target as HTMLFormElement));
    });
  }

  protected override onDraw(): void {
    this.element.dataset.revision = String(this.#shown?.revision);
    this.element.classList.remove("replaying");
    markTold(this.#shown?.eventCount ?? Infinity);
  }

  protected override _onClose(): void {
    if (this.#shown && this.#shown.phase !== "over") void setDismissedMatch(this.#shown.id);
    this.#shown = null;
    this.#replay?.abort();
    markTold(Infinity);
  }

  /** During a replay the buttons are those of a moment that has passed, so a click only skips. */
  private order(order: MatchOrder): void {
    if (this.#replay) this.#replay.abort();
    else void orderMatch(order, this.#shown!);
  }
}
