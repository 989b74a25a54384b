import { pendingSpellName } from "../../applications/base/unit-states.ts";
import { profileModelOf } from "../../data/actors/profile-model.ts";
import { t } from "../../i18n.ts";
import { tollText } from "../../orders/phrase-text.ts";
import { fightOf, meleeAttacks } from "../../rules/combat/melee.ts";
import { bearing, distance } from "../../rules/geometry/point.ts";
import { tollsAlong } from "../../rules/movement/leg.ts";
import { BLOOD, JADE } from "../drawing/palette.ts";
import { arrowhead, fill, line, outline } from "../drawing/pen.ts";
import { overUnits, type Layers } from "../layers.ts";
import { oddsTip } from "../odds/odds-tip.ts";
import { ringAbout } from "../units/lines.ts";
import { UnitView } from "../units/unit-view.ts";
import type { Situation } from "../viewed-battle.ts";
import { inches, reasonOf } from "../text.ts";
import type { GhostPlan, Preview } from "./aim.ts";
import { attackTip } from "./attack-tip.ts";
import { pestilenceWarnings } from "./pestilence-tip.ts";
import type { Tip } from "./tip.ts";

/** The legs that can share one move, and the commands whose names they go by. */
const LEG_COMMANDS = {
  wheel: "wheel",
  advance: "move",
  forcedMarch: "forcedMarch",
  marchRear: "marchRear",
  charge: "declareCharge",
};

function drawPlan(pen: PIXI.Graphics, { legs, end }: GhostPlan, refused: boolean): void {
  const ink = { color: refused ? BLOOD : JADE, width: 0.1, dash: refused ? 0.3 : 0, edged: true };
  for (const { from, to } of legs) {
    if (distance(from, to) < 0.05) continue;
    line(pen, [from, to], ink);
    if (distance(from, to) > 1) fill(pen, arrowhead(to, bearing(from, to), 0.3), ink);
  }
  outline(pen, ringAbout(end), ink);
}

function costLines({ legs, cost, left }: GhostPlan): string[] {
  if (!legs.length) return [];
  const parts = Object.entries(LEG_COMMANDS).flatMap(([how, command]) => {
    const sum = legs.reduce((sum, leg) => sum + (leg.how === how ? leg.cost : 0), 0);
    return inches(sum) ? `${t(`Command.${command}`)} ${inches(sum)}″` : [];
  });
  const total = cost
    ? t("Canvas.cost", { cost: inches(cost), left: inches(Math.max(0, left)) })
    : t("Canvas.free");
  return parts.length > 1 ? [total, parts.join(" · ")] : [total];
}

/** Draws what an order would do, and words it for the tip. */
export class Ghost {
  readonly #view = new UnitView();
  readonly #pen = new PIXI.Graphics();

  constructor(readonly layers: Layers) {
    overUnits(layers, new PIXI.Container()).addChild(this.#view, this.#pen);
    this.#view.alpha = 0.7;
  }

  show(situation: Situation, preview: Preview, title: string): Tip {
    const { plan, refusal } = preview;
    const tip: Tip = {
      title: preview.title ?? title,
      details: [...(preview.details ?? [])],
      warning: preview.warning,
      refusal: reasonOf(situation, refusal),
    };
    this.clear();
    preview.draw?.(this.#pen);
    if (plan) this.#showPlan(situation, plan, tip);
    tip.details.push(...oddsTip(situation.board, preview));
    return tip;
  }

  #showPlan(situation: Situation, plan: GhostPlan, tip: Tip): void {
    const { end } = plan;
    const after = plan.contact && !tip.refusal ? situation.board.fork() : undefined;
    after?.put(plan.end);
    const fighting = after ? meleeAttacks(after, end).flatMap(({ figures }) => figures) : [];
    const art = profileModelOf(this.layers.scene.tokens.get(end.id)?.actor)?.art;
    if (!art) return;
    this.#view.show(end, art, fighting);
    this.#view.place(end, end.facing);
    this.#view.visible = true;
    drawPlan(this.#pen, plan, !!tip.refusal);
    tip.details.unshift(...tollsAlong(plan.legs).map(tollText));
    if (!tip.refusal) tip.details.unshift(...costLines(plan));
    if (after) tip.details.push(attackTip(after, fightOf(after, end)));
    const warnings = tip.refusal ? [] : pestilenceWarnings(situation, plan);
    if (plan.losesSpell) {
      warnings.push(t("Canvas.Lose.warning", { spell: pendingSpellName(situation.unit) }));
    }
    if (warnings.length) tip.warning = warnings.join(" ");
  }

  clear(): void {
    this.#pen.clear();
    this.#view.visible = false;
  }
}
