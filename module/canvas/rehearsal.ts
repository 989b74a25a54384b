import type { Board } from "../rules/battle/board.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { isBuilding, isPresent, type Unit } from "../rules/unit/unit.ts";
import type { OrderBar } from "./bar/order-bar.ts";
import { Label } from "./drawing/label.ts";
import { showGuides } from "./guides.ts";
import { labelsIn, placeCaptions } from "./units/arrange.ts";
import { plateOf } from "./units/plate.ts";
import { viewedBattle } from "./viewed-battle.ts";

/** Milliseconds, so that the battle is drawn first. */
const PAUSE = 200;

/** A large battle has more kinds of troops and ground, and so more paths through the rules. */
const UNITS = { apart: 12, most: 16 };

/** Inches: how far about a unit the labels are laid out, and the size of each banner. */
const NEAR = 12;
const BANNER = { width: 2, depth: 1 };

let isRehearsed = false;

/** The battle as it would be in a unit's movement step, when a selection has most to work out. */
function onTheMove(board: Board, { side }: Unit): Board {
  const fork = board.fork();
  fork.updateBattle({ turn: board.battle.turn || 1, step: "firstMove", first: side, done: [] });
  return fork;
}

async function rehearse(bar: OrderBar, id: string): Promise<void> {
  const battle = viewedBattle();
  const unit = battle?.board.find(id);
  if (!battle || !unit) return;
  const situation = { ...battle, board: onTheMove(battle.board, unit), unit };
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
  const region = new PIXI.Rectangle(0, 0, 1, 1);
  canvas!.app!.renderer.generateTexture(layer, { region }).destroy(true);
  layer.destroy({ children: true });
  await bar.rehearse([{ ...battle, unit }, situation]);
}

/**
 * Works out a few selections and shows nothing, while the user is still looking at the table.
 * The first real one would otherwise wait for its code, its template and its fonts.
 */
export function rehearseSelection(bar: OrderBar): void {
  const battle = isRehearsed ? undefined : viewedBattle();
  const units = battle?.board.units().filter((it) => isPresent(it) && !isBuilding(it)) ?? [];
  for (const { id } of units.filter((_, at) => at % UNITS.apart === 0).slice(0, UNITS.most)) {
    isRehearsed = true;
    setTimeout(() => void rehearse(bar, id), PAUSE);
  }
}
