import { assaultObjections, igniteObjections } from "../building/assault.ts";
import { entryObjections, isRoofed } from "../building/garrison.ts";
import { declarationObjections } from "../charge/declare.ts";
import { enemiesTouching, touching } from "../combat/engagement.ts";
import { shootingObjections } from "../combat/shooting.ts";
import { castRefusal } from "../magic/casting.ts";
import { moveLeft } from "../movement/allowance.ts";
import { swoopObjections } from "../movement/flying.ts";
import { beyondHome, gapToHome } from "../movement/home.ts";
import { movementObjections } from "../movement/manoeuvres.ts";
import { forcedMarchObjections, rearRefusal, turnsForFree } from "../movement/march.ts";
import { movingSide } from "../turn/steps.ts";
import { isTroop } from "../unit/profile.ts";
import { ALTITUDES } from "../unit/status.ts";
import { isBuilding, lineOf, standing, type Unit } from "../unit/unit.ts";
import type { Refusal } from "./events.ts";
import type { Board } from "./board.ts";
import type { Manoeuvre, UnitOrder } from "./orders.ts";
import { firstOf, refusal } from "./play.ts";
import { refusalOf } from "./resolve.ts";
import { hasTarget, legalTargets, type TargetedOrder } from "./targets.ts";
import type words from "../../../lang/en/vocabulary.json";

export type Command = keyof (typeof words)["MAZTICA"]["Command"];

export interface Offer {
  command: Command;
  refusal?: Refusal;
}

/** The units that an order could legally name. */
export function targetsFor(board: Board, unit: Unit, type: TargetedOrder): Unit[] {
  return [...legalTargets(board, unit, type)];
}

/** Collects a unit's commands, each with the first reason against it. */
class Offers {
  readonly list: Offer[] = [];

  constructor(
    readonly board: Board,
    readonly unit: Unit,
  ) {}

  add(command: Command, ...objections: Iterable<Refusal | undefined | false>[]): void {
    const first = objections.flatMap((some) => [...some]).find(Boolean);
    this.list.push(first ? { command, refusal: first } : { command });
  }

  /** A command that is a whole order as it stands. */
  order(command: Command, order: { type: UnitOrder["type"] } & Record<string, unknown>): void {
    this.add(command, [refusalOf(this.board, { ...order, unit: this.unit.id } as UnitOrder)]);
  }

  aimed(command: Command & TargetedOrder, objections: Iterable<Refusal>, none: Refusal): void {
    this.add(command, [
      firstOf(objections) ?? (!hasTarget(this.board, this.unit, command) && none),
    ]);
  }

  /** A manoeuvre whose extent is yet to be chosen. */
  march(
    command: Command,
    type: Manoeuvre["type"],
    free: boolean,
    more: Iterable<Refusal | undefined> = [],
  ): void {
    const { board, unit } = this;
    const spent = !free && moveLeft(board, unit) < 0.05;
    const tired = [spent && refusal("move.allowance", "noMoveLeft", unit)];
    this.add(command, movementObjections(board, unit, type), more, tired);
  }
}

function offerDrill(offers: Offers): void {
  const { board, unit } = offers;
  const deploying = !board.battle.turn;
  offers.march("move", "move", deploying);
  offers.march("wheel", "wheel", turnsForFree(board, unit) || unit.formation === "column");
  if (!isTroop(unit.profile)) return;
  offers.order("faceLeft", { type: "face", turn: "left" });
  offers.order("faceRight", { type: "face", turn: "right" });
  offers.order("faceAbout", { type: "face", turn: "about" });
  offers.march("frontage", "reform", deploying);
  offers.march("formation", "reform", deploying);
  if (deploying) return;
  offers.march("marchRear", "marchRear", false, [rearRefusal(unit)]);
  offers.march("forcedMarch", "move", true, forcedMarchObjections(board, unit));
}

/** move.leaving: on offer only within a move of the home edge. */
function offerLeaving(offers: Offers): void {
  const { board, unit } = offers;
  if (gapToHome(board, unit) > moveLeft(board, unit)) return;
  offers.order("marchOff", { type: "move", to: beyondHome(board, unit) });
}

function offerBearing(offers: Offers): void {
  const { board, unit } = offers;
  if (unit.profile.animal) offers.order("changeForm", { type: "changeForm" });
  const level = ALTITUDES.indexOf(unit.altitude);
  if (lineOf(unit).fly && level < 2) {
    offers.order("climb", { type: "climb", altitude: ALTITUDES[level + 1] });
  }
  if (level) offers.order("descend", { type: "climb", altitude: ALTITUDES[level - 1] });
  if (unit.inside) return offers.order("leave", { type: "leave" });
  const [house] = touching(board, unit).filter(isRoofed);
  if (!house && !hasTarget(board, unit, "enter")) return;
  const shut = house && firstOf(entryObjections(board, unit, house));
  offers.aimed("enter", movementObjections(board, unit, "enter"), shut!);
}

function offerShot(offers: Offers): void {
  const { board, unit } = offers;
  if (!lineOf(unit).missileAttack) return;
  const none = refusal("missile.range", "nobodyToShoot", unit);
  offers.aimed("shoot", shootingObjections(board, unit), none);
}

function offerMovement(offers: Offers): void {
  const { board, unit } = offers;
  if (unit.morale !== "good") offers.order("rally", { type: "rally" });
  if (unit.morale === "routed") return;
  if (!unit.inside) {
    offerDrill(offers);
    offerLeaving(offers);
  }
  if (!unit.inside && enemiesTouching(board, unit).length) {
    offers.order("withdraw", { type: "withdraw" });
    offers.order("flee", { type: "flee" });
  }
  offerBearing(offers);
  if (unit.altitude === "low") {
    offers.aimed(
      "passBy",
      swoopObjections(board, unit),
      refusal("flying.rules", "nobodyBelow", unit),
    );
  }
  offerShot(offers);
  offers.add("hold", movementObjections(board, unit, "withdraw"));
}

function offerSpells(offers: Offers, effect?: "ambush"): void {
  const { board, unit } = offers;
  const spells = unit.profile.spells.filter((spell) => !effect || spell.effect === effect);
  const refusals = spells.map((spell) => castRefusal(board, unit, spell));
  if (spells.length) offers.add("cast", refusals.every(Boolean) ? refusals : []);
}

function offerMelee(offers: Offers): void {
  const { board, unit } = offers;
  if (enemiesTouching(board, unit).length) offers.order("melee", { type: "melee" });
  const [building] = targetsFor(board, unit, "batter");
  if (!building) return;
  offers.add("batter", assaultObjections(board, unit));
  const fireproof = firstOf(igniteObjections(board, unit, building));
  offers.aimed("ignite", assaultObjections(board, unit), fireproof!);
}

/** The commands that belong to this unit in this step, each with the reason if it is forbidden. */
export function commandsFor(board: Board, unit: Unit): Offer[] {
  const { step, result } = board.battle;
  if (result || isBuilding(unit) || !standing(unit) || !unit.side) return [];
  if (unit.presence === "ambush") return [{ command: "spring" }];
  const offers = new Offers(board, unit);
  if (step === "deployment" && !unit.inside) offerDrill(offers);
  else if (unit.presence === "reserve") offers.march("wheel", "wheel", true);
  if (unit.presence !== "present") return offers.list;

  if (step === "deployment") {
    offerBearing(offers);
    offerSpells(offers, "ambush");
  }
  if (step === "charge") {
    const none = refusal("charge.move", "nobodyToCharge", unit);
    offers.aimed("declareCharge", declarationObjections(board, unit), none);
  }
  if (movingSide(board.battle) === unit.side) offerMovement(offers);
  if (step === "magic") offerSpells(offers);
  if (step === "melee") offerMelee(offers);
  if (step === "missile") offerShot(offers);
  if (lineOf(unit).missileAttack) offers.add("fireAtWill");
  return offers.list;
}
