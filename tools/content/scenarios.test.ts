import { describe, expect, test } from "vitest";
import { SCENARIOS } from "../../module/content/catalogue.ts";
import { contentId } from "../../module/content/content-id.ts";
import { armyWarnings, BLANK_OPTIONS } from "../../module/rules/army/warnings.ts";
import { MutableBoard } from "../../module/rules/battle/board.ts";
import { resolveOrder } from "../../module/rules/battle/resolve.ts";
import { seededDice } from "../../module/rules/dice.ts";
import { formationRefusal, frontageRefusal } from "../../module/rules/formation/formations.ts";
import { gapBetween, overlap } from "../../module/rules/geometry/contact.ts";
import { canTakeAnimalForm } from "../../module/rules/knight/forms.ts";
import { wayOut } from "../../module/rules/morale/failure.ts";
import { roomRefusal } from "../../module/rules/movement/room.ts";
import { isInZone } from "../../module/rules/turn/deployment-zone.ts";
import { footprint } from "../../module/rules/unit/footprint.ts";
import { isTroop } from "../../module/rules/unit/profile.ts";
import { SIDE_IDS } from "../../module/rules/unit/record.ts";
import { adventureDocument } from "./adventure.ts";
import { scenarioState } from "./battle-state.ts";
import { pathThrough } from "../../module/painter/brush.ts";
import { thinned } from "../../module/painter/scatter.ts";
import { paintMap } from "../../module/painter/paint-map.ts";
import { scenarioSources } from "./scenario-source.ts";

test("the system offers every scenario that has a source", () => {
  expect(scenarioSources().map(({ key }) => key)).toEqual(SCENARIOS);
});

describe.each(scenarioSources())("$key", (source) => {
  const state = scenarioState(source.key);
  const { units } = state;

  test("no Region has an edge of zero length, which Foundry forbids", () => {
    const { scenes } = adventureDocument(source, "en");
    const [{ regions }] = scenes as { regions: { shapes: { points: number[] }[] }[] }[];
    for (const { points } of regions.flatMap(({ shapes }) => shapes)) {
      const repeats = (x: number, at: number): boolean =>
        at % 2 === 0 && x === points[at + 2] && points[at + 1] === points[at + 3];
      expect(points.filter(repeats)).toEqual([]);
    }
  });

  test("unit.footprint: all stand on dry parts of the table, and none on another", () => {
    const field = new MutableBoard(state);
    for (const unit of units) {
      expect(roomRefusal(field, unit), unit.name).toBeUndefined();
      const under = units.filter((other) => overlap(footprint(unit), footprint(other)));
      expect(under.map(({ name }) => name)).toEqual([unit.name]);
    }
  });

  test("turn.deployment: every unit begins in its zone", () => {
    const field = new MutableBoard(state);
    expect(units.filter((it) => it.side && !isInZone(field, it)).map(({ name }) => name)).toEqual(
      [],
    );
  });

  test("morale.failure: every unit begins with room to fall back", () => {
    const field = new MutableBoard(state);
    const hemmedIn = units
      .filter((it) => isTroop(it.profile) && it.presence === "present")
      .filter((it) => wayOut(field, it, [], it.facing + 180).blocked);
    expect(hemmedIn.map(({ name }) => name)).toEqual([]);
  });

  test("formation.irregulars: every unit may stand as it is deployed", () => {
    for (const unit of units.filter(({ profile }) => isTroop(profile))) {
      expect(formationRefusal(unit, unit.formation), unit.name).toBeUndefined();
      expect(frontageRefusal(unit, unit.formation, unit.frontage), unit.name).toBeUndefined();
    }
  });

  test.each(SIDE_IDS)("army.sizes: side %s keeps to the least sizes and the hero limit", (side) => {
    const army = units.filter((unit) => unit.side === side).map(({ profile }) => profile);
    const warnings = armyWarnings(army, BLANK_OPTIONS, state.rules);
    expect(warnings.filter(({ isAdvice }) => !isAdvice)).toEqual([]);
  });

  test("no two pieces share a name or an id", () => {
    expect(new Set(units.map(({ name }) => name)).size).toBe(units.length);
    expect(new Set(units.map(({ id }) => id)).size).toBe(units.length);
  });

  test("turn.victory: left alone, it ends at its turn limit with its reserves on the table", () => {
    const field = new MutableBoard(state);
    const dice = seededDice(1);
    for (let step = 0; step < 200 && !field.battle.result; step++) {
      expect(resolveOrder(field, { type: "closeStep" }, { dice }).refusal).toBeUndefined();
    }
    expect(field.battle).toMatchObject({ turn: source.turnLimit, result: expect.any(Object) });
    expect(field.units().filter(({ presence }) => presence === "reserve")).toEqual([]);
  });

  test("its map is painted on the outlines that the rules use, with no filter", () => {
    const map = paintMap(state, source.scenery, 64);
    const painted = state.ground.filter(
      ({ id }) => !Object.values(state.battle.zones).flat().includes(id),
    );
    for (const { rings } of painted)
      expect(map).toContain(`d="${pathThrough(thinned(rings[0]))}Z"`);
    expect(map).not.toMatch(/filter|NaN/);
  });
});

describe("the starter", () => {
  const field = new MutableBoard(scenarioState("starter"));

  test('has its armies 10" to 12" apart', () => {
    const [south, north] = SIDE_IDS.map((side) => field.units().filter((it) => it.side === side));
    const gaps = south.flatMap((a) => north.map((b) => gapBetween(footprint(a), footprint(b))));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(10);
    expect(Math.min(...gaps)).toBeLessThanOrEqual(12);
  });

  test("has knights who can become jaguars, and a wizard with cone of cold", () => {
    expect(canTakeAnimalForm(field.unit(contentId("jaguarKnights")).profile)).toBe(true);
    const { spells } = field.unit(contentId("wizard")).profile;
    expect(spells[0]).toMatchObject({ id: contentId("coneOfCold"), shape: "cone", level: 5 });
  });
});
