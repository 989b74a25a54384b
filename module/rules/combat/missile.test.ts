import { expect, test } from "vitest";
import {
  ARQUEBUSES,
  BOWS,
  building,
  hero,
  notices,
  ofType,
  patch,
  reasons,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";
import { missileAttack } from "./missile.ts";

const SHOOT = { type: "shoot", unit: "a", target: "b" };
const archers = (options) => troop("a", 50, 50, { ...BOWS, frontage: 6, ...options });
const volley = (game) => missileAttack(game.board, game.unit("a"), game.unit("b"));
const at = (inches, more = [], options = {}) =>
  warGame("missile", [archers(), troop("b", 50, 50 - inches), ...more], options);

test("missile.range: six bows roll 6, 3 and 2 dice, measured between nearest edges", () => {
  const dice = [5, 5.1, 10, 10.1, 15].map((inches) => volley(at(inches)).pools[0].dice);
  expect(dice).toEqual([6, 3, 3, 2, 2]);
  expect(at(15.1).refused(SHOOT)).toBe("outOfRange");
});

test("missile.range: the target must be in the front arc", () => {
  // The arc's edge runs from the corner (53, 50) through (57, 46), the target's far corner.
  const refused = (x) => warGame("missile", [archers(), troop("b", x, 49)]).refused(SHOOT);
  expect([58.9, 59.1].map(refused)).toEqual([undefined, "outOfArc"]);
});

test("missile.rate: bows shoot twice a turn and once a step; slings once a turn", () => {
  const game = warGame("firstMove", [archers(), troop("b", 50, 45)]);
  game.order(SHOOT);
  expect(game.refused(SHOOT)).toBe("shotThisStep");
  game.skipTo(1, "missile");
  expect(game.refused(SHOOT)).toBeUndefined();

  const slings = warGame("firstMove", [archers({ missile: "sling" }), troop("b", 50, 45, BOWS)]);
  slings.order(SHOOT);
  slings.skipTo(1, "missile");
  expect(slings.refused(SHOOT)).toBe("noShotsLeft");
});

test("missile.rate: a unit that shoots on the move has half its MV", () => {
  const before = warGame("firstMove", [archers(), troop("b", 50, 36)]);
  before.order(SHOOT);
  expect(before.refused(before.shift("a", 0, -6))).toBeUndefined();
  expect(before.refused(before.shift("a", 0, -6.1))).toBe("tooFar");

  const after = warGame("firstMove", [archers(), troop("b", 50, 36)]);
  after.order(after.shift("a", 0, -6.1));
  expect(after.refused(SHOOT)).toBe("movedTooFarToShoot");
});

test("missile.rate: a standing order fires just before an enemy makes contact", () => {
  const game = warGame("secondMove", [archers({ firesAtWill: true }), troop("b", 50, 40)]);
  const events = game.order(game.shift("b", 0, 11), [6, 6]);
  expect(ofType(events, "attack")[0]).toMatchObject({
    unit: "a",
    pools: [{ dice: 6 }],
    unsaved: 4,
  });
  expect(game.front("b")).toEqual([50, 50, 0]);
  expect(game.unit("a").thisTurn.shotInMovement).toBe(true);
});

test("missile.rate: with no standing order nobody shoots in the enemy's step", () => {
  const game = warGame("secondMove", [archers(), troop("b", 50, 40)]);
  expect(game.refused(SHOOT)).toBe("notYourStep");
  expect(ofType(game.order(game.shift("b", 0, 5)), "attack")).toEqual([]);
});

test("missile.rate: figures in contact do not shoot", () => {
  const game = at(5, [hero("b2", 52.5, 50)]);
  expect(volley(game).figures).toHaveLength(5);
});

test("missile.sight: units, buildings and dense forest block it", () => {
  const wall = { base: { width: 12, depth: 1 } };
  const screened = at(10, [troop("a2", 50, 45, { frontage: 12 })]);
  expect(screened.order(SHOOT)[0].pools[0].times.at(-1).reason).toBe("indirect");
  expect(at(10, [building("wall", 50, 45, "adobeWall", wall)]).refused(SHOOT)).toBe("noSpotter");
  const wood = (terrain) => at(10, [], { ground: [patch(terrain, 30, 43, 70, 47)] }).refused(SHOOT);
  expect([wood("denseForest"), wood("lightForest")]).toEqual(["noSpotter", undefined]);
});

test("missile.sight: the front rank shoots, and skirmishers all shoot at half dice", () => {
  expect(volley(at(5)).pools[0]).toMatchObject({ figures: 6, dice: 6 });
  const loose = archers({ figures: 9, formation: "skirmish" });
  const game = warGame("missile", [loose, troop("b", 50, 45)]);
  expect(volley(game).pools[0]).toMatchObject({ figures: 9, dice: 5 });
});

test("missile.sight: nobody shoots into a melee, and cover is −1 or −2", () => {
  expect(at(5, [troop("a2", 50, 42, { facing: 0 })]).refused(SHOOT)).toBe("intoMelee");
  const cover = (terrain) =>
    volley(at(5, [], { ground: [patch(terrain, 30, 30, 70, 45.5)] })).armor;
  expect(reasons(cover("lightForest").modifiers)).toEqual({ lightCover: -1 });
  expect(cover("denseForest").value).toBe(7);
});

test("firearm.rules: every 1 rolled misfires, and hits the shooters with no save", () => {
  const game = warGame("missile", [troop("a", 50, 50, ARQUEBUSES), troop("b", 50, 45)]);
  const events = game.order(SHOOT, [1, 1, 8, 3]);
  expect(notices(events)).toContain("burst");
  expect([game.unit("a").lost, game.unit("b").lost]).toEqual([2, 2]);
});

test("firearm.rules: no shot after a move or a turn, nor in contact", () => {
  const game = warGame("firstMove", [troop("a", 50, 50, ARQUEBUSES), troop("b", 50, 40)]);
  game.order({ type: "wheel", unit: "a", degrees: 5 });
  expect(game.refused(SHOOT)).toBe("firearmMoved");
  const units = [troop("a", 50, 50, ARQUEBUSES), troop("b", 50, 40), hero("b2", 51.5, 50)];
  expect(warGame("missile", units).refused(SHOOT)).toBe("inContact");
});

test("hero.stats: a hero who touches a friendly unit cannot be singled out", () => {
  const alone = [archers(), hero("b", 50, 45)];
  expect(warGame("missile", alone).refused(SHOOT)).toBeUndefined();
  expect(warGame("missile", [...alone, troop("b2", 50, 44)]).refused(SHOOT)).toBe("heroEscorted");
});
