import { describe, expect, test } from "vitest";
import { hero, notices, patch, reasons, troop, warGame } from "../../../test/support/war-game.ts";
import { gapOf } from "../combat/engagement.ts";
import { moraleRating } from "../morale/modifiers.ts";
import { moveLeft } from "../movement/allowance.ts";
import { roomRefusal } from "../movement/room.ts";
import { tasksOf } from "../turn/to-do.ts";

const JOIN = { type: "joinUnit", unit: "aHero", target: "a" };
const LEAVE = { type: "leaveUnit", unit: "aHero" };

/** The unit covers x 48 to 52 and y 50 to 53. The hero stands against its flank, in front. */
function joined(options = {}, more = [], setUp = {}) {
  const units = [troop("a", 50, 50), hero("aHero", 52.51, 50, options), troop("b", 10, 10)];
  const game = warGame("firstMove", [...units, troop("a2", 20, 80), ...more], setUp);
  game.order(JOIN);
  return game;
}

describe("a hero with a unit", () => {
  test("hero.joining: keeps its post, spends what the unit spends, and is not awaited", () => {
    const game = joined();
    expect(tasksOf(game.board, "a").map(({ unit }) => unit)).toEqual(["a", "a2"]);
    game.order(game.shift("a", 0, -5));
    expect(game.front("aHero")).toEqual([52.51, 45, 180]);
    expect(moveLeft(game.board, game.unit("aHero"))).toBeCloseTo(7);
  });

  test.each([
    { type: "wheel", degrees: 60 },
    { type: "wheel", degrees: -60 },
    { type: "marchRear", inches: 2 },
  ])("hero.joining: is never in the way of $type $degrees", (order) => {
    const game = joined();
    game.order({ ...order, unit: "a" });
    expect(gapOf(game.unit("a"), game.unit("aHero"))).toBeLessThan(0.02);
    expect(roomRefusal(game.board, game.unit("aHero"))).toBeUndefined();
  });

  test("hero.joining: sets the pace if slower, until it leaves", () => {
    const game = joined({ move: 6 });
    expect(game.refused(game.shift("a", 0, -7))).toBe("tooFar");
    expect(notices(game.order(LEAVE))).toEqual(["parts"]);
    game.order(game.shift("a", 0, -12));
    expect(game.front("aHero")).toEqual([52.51, 50, 180]);
    expect(game.refused(LEAVE)).toBe("notJoined");
  });

  test("hero.joining: walks up, and cannot then be carried further than it could go", () => {
    const game = warGame("firstMove", [
      troop("a", 50, 50),
      hero("aHero", 60.51, 50),
      troop("b", 10, 10),
    ]);
    game.order(JOIN);
    expect(moveLeft(game.board, game.unit("a"))).toBeCloseTo(4, 1);
  });

  test("hero.joining: is refused an enemy, another hero, and a unit out of reach", () => {
    const game = joined({}, [hero("aOther", 55, 50)]);
    const targets = ["b", "aOther", "a", "a2"];
    expect(targets.map((target) => game.refused({ ...JOIN, target }))).toEqual([
      "cannotJoin",
      "cannotJoin",
      "cannotJoin",
      "noWayToJoin",
    ]);
    expect(game.refused({ ...JOIN, unit: "a2" })).toBe("cannotJoin");
  });

  test("hero.joining: leaves by moving off", () => {
    const game = joined();
    expect(notices(game.order(game.shift("aHero", 3, 0)))).toEqual(["parts"]);
    expect(game.unit("a").heroes).toEqual([]);
  });

  test("hero.joining: finds another post where its own is in deep water", () => {
    const game = joined({}, [], { ground: [patch("deepWater", 52.1, 30, 60, 48)] });
    game.order(game.shift("a", 0, -8));
    expect(game.unit("aHero").x).toBeLessThan(52);
    expect(game.unit("a").heroes).toEqual(["aHero"]);
  });

  test("hero.joining: is not carried out of a fight of its own", () => {
    const game = joined();
    game.board.put(hero("bHero", 53.52, 51));
    expect(notices(game.order(game.shift("a", 0, -5)))).toEqual(["parts"]);
    expect(game.front("aHero")).toEqual([52.51, 50, 180]);
  });

  test("hero.joining: goes with a unit that gets out of a fight", () => {
    const game = joined();
    game.board.put(troop("bFoe", 49, 50));
    game.order({ type: "flee", unit: "a" });
    expect(gapOf(game.unit("a"), game.unit("aHero"))).toBeLessThan(0.02);
    expect(roomRefusal(game.board, game.unit("aHero"))).toBeUndefined();
  });

  test("hero.joining: stays behind when the unit routs", () => {
    const game = joined();
    game.board.update("a", { morale: "shaken" });
    game.order({ type: "forceCheck", unit: "a", modifier: -9 }, 10, 10);
    expect(game.unit("a")).toMatchObject({ morale: "routed", heroes: [] });
    expect(game.front("aHero")).toEqual([52.51, 50, 180]);
  });

  test("hero.joining: is set down beside it before the battle, and deploys with it", () => {
    const game = warGame("deployment", [troop("a", 50, 90), hero("aHero", 10, 92)]);
    game.order(JOIN);
    game.order({ type: "deploy", unit: "a", x: 70, y: 92, facing: 180 });
    expect(game.unit("aHero").x).toBeCloseTo(67.49);
    expect(game.unit("aHero").thisTurn.moved).toBe(false);
  });
});

test("hero.command: the best Charisma among those in command counts, once", () => {
  const near = [3, 1].map((charisma) =>
    hero(`a${charisma}`, 53, 50 + charisma, { charisma, command: 6 }),
  );
  const far = hero("aFar", 80, 50, { charisma: 5, command: 6 });
  const game = warGame("melee", [troop("a", 50, 50), ...near, far]);
  const { value, modifiers } = moraleRating(game.board, game.unit("a"), []);
  expect([value, reasons(modifiers)]).toEqual([15, { commander: 1, charisma: 3 }]);
});
