import { renderReport } from "../chat/battle/card.ts";
import { battleCards } from "../orders/handlers/report-cards.ts";
import type { Report } from "../orders/report.ts";
import type { Board, MutableBoard } from "../rules/battle/board.ts";
import { resolveOrder } from "../rules/battle/resolve.ts";
import { seededDice } from "../rules/dice.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { areEnemies, isBuilding, isPresent, lineOf, type Unit } from "../rules/unit/unit.ts";
import type { OrderBar } from "./bar/order-bar.ts";
import { Label } from "./drawing/label.ts";
import { newStamp, STAMPS } from "./drawing/stamps.ts";
import { cuesOf } from "./effects/cues.ts";
import { showGuides } from "./guides.ts";
import { labelsIn, placeCaptions } from "./units/arrange.ts";
import { plateOf } from "./units/plate.ts";
import { viewedBattle, type Situation } from "./viewed-battle.ts";

/** Milliseconds, so that the battle is drawn first. */
const PAUSE = 200;

/** A large battle has more kinds of troops and ground, and so more paths through the rules. */
const UNITS = { apart: 12, most: 16, shooting: 3 };

/** Inches: how far about a unit the labels are laid out, and the size of each banner. */
const NEAR = 12;
const BANNER = { width: 2, depth: 1 };

let isRehearsed = false;

/** The battle as it would be in a unit's movement step, when a selection has most to work out. */
function onTheMove(board: Board, { side }: Unit): MutableBoard {
  const fork = board.fork();
  fork.updateBattle({ turn: board.battle.turn || 1, step: "firstMove", first: side, done: [] });
  return fork;
}

function drawUnseen(layer: PIXI.Container): void {
  const region = new PIXI.Rectangle(0, 0, 1, 1);
  canvas!.app!.renderer.generateTexture(layer, { region }).destroy(true);
  layer.destroy({ children: true });
}

async function rehearseSelection(now: Situation, bar: OrderBar): Promise<void> {
  const { unit } = now;
  const situation = { ...now, board: onTheMove(now.board, unit) };
  const layer = new PIXI.Container();
  showGuides(layer, situation, false);
  const captions = labelsIn(layer);
  const plate = layer.addChild(new Label(plateOf(unit, {})));
  const labelled = situation.board.near(footprint(unit), NEAR).map((other) => ({
    box: footprint(other),
    banner: BANNER,
    plate: other === unit ? plate.size : undefined,
  }));
  placeCaptions(labelled, captions, situation.board.table);
  drawUnseen(layer);
  await bar.rehearse([now, situation]);
}

/** A volley takes the same road as any blow: dice, casualties, morale, a card and effects. */
async function rehearseVolley({ combat, board: before, unit }: Situation): Promise<void> {
  const target = before.units().find((other) => isFighter(other) && areEnemies(unit, other));
  if (!target) return;
  const order = { type: "shoot", unit: unit.id, target: target.id } as const;
  const after = onTheMove(before, unit);
  const outcome = resolveOrder(after, order, { dice: seededDice(1), overrule: true });
  if (outcome.refusal) return;
  const { events } = outcome;
  cuesOf({ events, before, after, sees: () => true });
  const layer = new PIXI.Container();
  layer.addChild(...STAMPS.map(newStamp));
  drawUnseen(layer);
  for (const { data } of battleCards(combat, order, events, after)) {
    await renderReport(data as Report);
  }
}

function isFighter(unit: Unit): boolean {
  return isPresent(unit) && !isBuilding(unit);
}

/** The battle may have changed by then, or gone from view. */
function afterPause({ id }: Unit, job: (situation: Situation) => Promise<void>): void {
  setTimeout(() => {
    const battle = viewedBattle();
    const unit = battle?.board.find(id);
    if (battle && unit) void job({ ...battle, unit });
  }, PAUSE);
}

/**
 * Works out a few selections and volleys and shows nothing, while the user is still looking at the
 * table. The first real ones would otherwise wait for their code, templates, fonts and pictures.
 */
export function rehearse(bar: OrderBar): void {
  if (isRehearsed) return;
  const units = viewedBattle()?.board.units().filter(isFighter) ?? [];
  isRehearsed = units.length > 0;
  const sample = units.filter((_, at) => at % UNITS.apart === 0).slice(0, UNITS.most);
  for (const unit of sample) afterPause(unit, (situation) => rehearseSelection(situation, bar));
  const shooters = units.filter((unit) => lineOf(unit).missileAttack);
  for (const unit of shooters.slice(0, Math.min(sample.length, UNITS.shooting))) {
    afterPause(unit, rehearseVolley);
  }
}
