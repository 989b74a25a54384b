import { withLevel } from "../data/scene-level.ts";
import { contentId } from "../content/content-id.ts";
import { unitOf } from "../orders/read-battle.ts";
import type { Unit } from "../rules/unit/unit.ts";
import { demand } from "./check.ts";
import type { Trial } from "./trial.ts";

export const PIXELS_PER_INCH = 50;

/** The tokens. The two units share an actor. */
export const OURS = contentId("ours");
export const THEIRS = contentId("theirs");
export const CASTER = contentId("caster");

export const SPELL = contentId("spell");
export const HILL = contentId("hill");

/** So tough and so brave that no roll can end the battle before the checks do. */
const TROOPS = { figures: 12, hits: 6, line: { morale: 20 } };

export function actorData({ ids }: Trial): object[] {
  const items = [{ _id: SPELL, name: "Self-test spell", type: "spell", system: { range: 24 } }];
  return [
    { _id: ids.troops, name: "Self-test troops", type: "unit", system: structuredClone(TROOPS) },
    { _id: ids.caster, name: "Self-test caster", type: "hero", items },
  ];
}

/** A table 24" by 20", with padding round it, so that its corner is not the canvas's. */
export function sceneData({ ids }: Trial): object {
  const token = (_id: string, actorId: string, y: number, rotation: number): object => {
    return { _id, name: _id.replace(/0+$/, ""), actorId, actorLink: false, x: 800, y, rotation };
  };
  const hill = {
    _id: HILL,
    name: "hill",
    behaviors: [{ type: "terrain", system: { terrain: "hill" } }],
    shapes: [{ type: "polygon", points: [350, 300, 500, 300, 500, 400, 350, 400] }],
  };
  return withLevel({
    _id: ids.scene,
    name: "Self-test",
    active: false,
    navigation: false,
    tokenVision: false,
    width: 24 * PIXELS_PER_INCH,
    height: 20 * PIXELS_PER_INCH,
    padding: 0.25,
    grid: { type: CONST.GRID_TYPES.GRIDLESS, size: PIXELS_PER_INCH, distance: 1, units: "in" },
    tokens: [
      token(OURS, ids.troops, 900, 180),
      token(THEIRS, ids.troops, 500, 0),
      { ...token(CASTER, ids.caster, 900, 180), x: 1300 },
    ],
    regions: [hill],
    // `battle.move` crosses it: Foundry's walls must not stop a move that the rules allow.
    walls: [{ c: [300, 825, 1500, 825] }],
  });
}

export function unitIn(trial: Trial, token: string): Unit {
  return demand(unitOf(trial.token(token)), `a unit for the token ${token}`);
}

export function placeable(trial: Trial, id: string): Token.Implementation {
  return demand(trial.token(id).object, "the token on the canvas");
}
