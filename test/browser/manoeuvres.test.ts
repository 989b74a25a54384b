import { expect, test } from "vitest";
import { battleState, unitNamed } from "./support/battle.ts";
import * as clicks from "./support/clicks.ts";
import { screenshot } from "./support/index.ts";
import { battlesInSharedTabs } from "./support/shared-tabs.ts";
import { expectNotice } from "./support/windows.ts";

const { commandButton, commandUnit, playUntil, pointAt, reasonOn, selectUnit, startAiming, tip } =
  clicks;

/** Twelve figures, 4" wide and 3" deep, who pass every check. */
function block(more: object = {}, status: object = {}): object {
  return {
    figures: 12,
    line: { morale: 20, weapon: "maca" },
    ...more,
    status: { frontage: 4, ...status },
  };
}

const battle = battlesInSharedTabs(3);

test("move.turning: a wheel, and in the next turn a charge on the flank", async () => {
  const { gm, player } = await battle({
    at: { step: "firstMove" },
    units: [
      { name: "Macas", side: "a", x: 10, y: 20, system: block() },
      { name: "Foes", side: "b", x: 24, y: 16.5, system: block() },
    ],
  });
  await startAiming(player, "Macas", "wheel");
  await pointAt(player, { x: 16, y: 20 });
  // The outer figure travels a quarter of a circle of 4" radius.
  await clicks.expectText(tip(player), /Wheel 90° right\s+Costs 6.3″, leaving 5.7″/);
  await screenshot(player, "wheel");
  await clicks.untilDone(player, () => clicks.clickOn(player, { x: 16, y: 20 }));
  const wheeled = await unitNamed(player, "Macas");
  expect([wheeled.x, wheeled.y, wheeled.facing].map((it) => +it.toFixed(2))).toEqual([
    10.5, 16.5, 270,
  ]);

  await playUntil(gm, 2, "charge");
  await startAiming(player, "Macas", "declareCharge");
  await pointAt(player, "Foes");
  await clicks.expectText(tip(player), /Costs 10″[^]*Charg[^]*×1½[^]*flank\s+\+1/i);
  await screenshot(player, "charge");
  await clicks.untilDone(player, () => clicks.clickOn(player, "Foes"));
  await playUntil(gm, 2, "melee");
  const charged = await unitNamed(player, "Macas");
  expect(charged.x).toBeCloseTo(20.5, 1);
  expect(charged.thisTurn.charge).toBe("struck");

  await commandUnit(player, "Macas", "melee");
  const attack = player.locator("#chat .mz-roll", { hasText: "×1½" });
  expect(await attack.innerText()).toMatch(/flank/i);
});

test("terrain.effects: swamp stops a charge; formation.elite-skirmish: only knights charge as skirmishers", async () => {
  const skirmish = { formation: "skirmish" };
  const { gm, player } = await battle({
    at: { step: "charge" },
    ground: [{ name: "Mire", terrain: "swamp", x: 2, y: 15, width: 10, depth: 3 }],
    units: [
      { name: "Macas", side: "a", x: 7, y: 22, system: block() },
      { name: "Beyond", side: "b", x: 7, y: 12, system: block() },
      { name: "Slingers", side: "a", x: 17, y: 22, system: block({}, skirmish) },
      {
        name: "Jaguars",
        side: "a",
        x: 26,
        y: 22,
        type: "knight",
        system: block({ hits: 4 }, skirmish),
      },
      { name: "Foes", side: "b", x: 26, y: 12, system: block() },
    ],
  });
  await selectUnit(player, "Macas");
  expect(await reasonOn(commandButton(player, "declareCharge"))).toMatch(/can reach no enemy/);
  await pointAt(player, "Beyond");
  await clicks.expectText(tip(player), /Swamp or water lies in the way to Beyond/);
  await screenshot(player, "swamp-charge");

  await selectUnit(player, "Slingers");
  expect(await reasonOn(commandButton(player, "declareCharge"))).toMatch(
    /skirmishers cannot charge/,
  );
  await commandUnit(player, "Jaguars", "declareCharge", { at: ["Foes"] });
  await playUntil(gm, 1, "melee");
  const stages = (await battleState(player)).units.map(({ name, thisTurn }) => [
    name,
    thisTurn.charge,
  ]);
  expect(Object.fromEntries(stages)).toMatchObject({
    Macas: "none",
    Slingers: "none",
    Jaguars: "struck",
  });
});

test("formation.irregulars: no march to the rear; flying.rules: eagles fly over an enemy", async () => {
  const eagles = { figures: 4, hits: 4, knighthood: "eagle", animal: { fly: 24, attack: "8" } };
  const { player } = await battle({
    at: { step: "firstMove" },
    units: [
      { name: "Levy", side: "a", x: 8, y: 22, system: block({ training: "irregular" }) },
      { name: "Macas", side: "a", x: 15, y: 22, system: block() },
      {
        name: "Eagles",
        side: "a",
        x: 24,
        y: 22,
        type: "knight",
        system: block(eagles, { form: "animal" }),
      },
      { name: "Foes", side: "b", x: 24, y: 17, system: block() },
    ],
  });
  await selectUnit(player, "Levy");
  expect(await reasonOn(commandButton(player, "marchRear"))).toMatch(
    /irregulars cannot march to the rear/,
  );
  await screenshot(player, "forbidden");
  await player.keyboard.press("Enter");
  await expectNotice(player, "irregulars cannot march to the rear");
  await commandButton(player, "formation").click();
  expect(await reasonOn(clicks.choiceButton(player, "Skirmish"))).toMatch(
    /irregulars cannot form it/,
  );
  await screenshot(player, "formations");
  await player.keyboard.press("Escape");
  expect((await unitNamed(player, "Levy")).y).toBe(22);

  await commandUnit(player, "Macas", "marchRear", { at: [{ x: 15, y: 25 }] });
  const marched = await unitNamed(player, "Macas");
  expect([marched.y, marched.facing, marched.thisTurn.spent].map(Math.round)).toEqual([25, 180, 6]);

  await commandUnit(player, "Eagles", "climb");
  await clicks.untilDone(player, () => clicks.dragUnit(player, "Eagles", { x: 24, y: 11 }));
  const flown = await unitNamed(player, "Eagles");
  expect(flown.altitude).toBe("low");
  expect(flown.y).toBeCloseTo(11, 0);
  await clicks.expectText(clicks.orderBar(player), "Flying low");
});

test("building.fire: a hut burns, and an adobe house will not", async () => {
  const house = (structure: string, hits: number) => ({
    structure,
    hits,
    base: { width: 3, depth: 3 },
  });
  const { gm, player } = await battle({
    at: { step: "melee" },
    units: [
      { name: "Raiders", side: "a", x: 12, y: 20, system: block() },
      { name: "Hut", side: null, x: 12, y: 17, type: "building", system: house("hut", 12) },
      { name: "Wreckers", side: "a", x: 22, y: 20, system: block() },
      {
        name: "House",
        side: null,
        x: 22,
        y: 17,
        type: "building",
        system: house("adobeHouse", 22),
      },
      { name: "Foes", side: "b", x: 40, y: 4, system: block() },
    ],
  });
  await selectUnit(player, "Wreckers");
  expect(await reasonOn(commandButton(player, "ignite"))).toMatch(/House cannot burn/);
  await commandUnit(player, "Raiders", "ignite", { at: ["Hut"] });
  await playUntil(gm, 2, "firstMove");
  expect(await unitNamed(player, "Hut")).toMatchObject({ burning: true, wounds: 2 });
  expect(await unitNamed(player, "House")).toMatchObject({ burning: false, wounds: 0 });
  await screenshot(player, "fire");
});

test("move.disengage: withdrawal, flight and the rest of the drill each show their cost first", async () => {
  const { player } = await battle({
    at: { step: "firstMove" },
    units: [
      { name: "Steady", side: "a", x: 5, y: 13, system: block() },
      { name: "Wavering", side: "a", x: 12, y: 13, system: block({ hits: 9 }) },
      { name: "Foes", side: "b", x: 8, y: 11, system: block({}, { frontage: 12 }) },
      { name: "Runners", side: "a", x: 40, y: 26, system: block() },
      { name: "Macas", side: "a", x: 28, y: 26, system: block() },
    ],
  });
  await selectUnit(player, "Steady");
  expect(await reasonOn(commandButton(player, "move"))).toMatch(/must withdraw or flee/);
  await commandButton(player, "withdraw").hover();
  await clicks.expectText(tip(player), "Fighting withdrawal");
  await commandUnit(player, "Steady", "withdraw");
  expect(await unitNamed(player, "Steady")).toMatchObject({ y: 17, facing: 180 });

  await startAiming(player, "Wavering", "flee");
  await pointAt(player, { x: 12, y: 21 });
  await clicks.expectText(tip(player), /Flee\s+Costs 8″/);
  await clicks.untilDone(player, () => player.keyboard.press("Enter"));
  expect((await unitNamed(player, "Wavering")).facing).toBe(0);

  await startAiming(player, "Runners", "forcedMarch");
  await pointAt(player, { x: 40, y: 4 });
  await clicks.expectText(tip(player), /Costs 18″, leaving 0″\s+Stops short/);
  await clicks.untilDone(player, () => clicks.clickOn(player, { x: 40, y: 4 }));
  expect((await unitNamed(player, "Runners")).y).toBeCloseTo(8, 1);

  await startAiming(player, "Macas", "formation");
  await clicks.choiceButton(player, "Skirmish").hover();
  await clicks.expectText(tip(player), /Skirmish formation\s+Costs 6″/);
  await clicks.untilDone(player, () => clicks.choiceButton(player, "Skirmish").click());
  expect((await unitNamed(player, "Macas")).formation).toBe("skirmish");
});

test("move.leaving: units leave by the button and by a drag, and a rout's card names its obstacle", async () => {
  const { gm, player } = await battle({
    at: { step: "firstMove" },
    units: [
      { name: "Weary", side: "a", x: 6, y: 32, system: block() },
      { name: "Dragged", side: "a", x: 14, y: 27, facing: 0, system: block() },
      {
        name: "Runaways",
        side: "a",
        x: 26,
        y: 10,
        system: block({ line: { morale: 2 } }, { morale: "routed" }),
      },
      { name: "Macas", side: "a", x: 40, y: 12, system: block() },
      { name: "Foes", side: "b", x: 27, y: 16, system: block() },
    ],
  });
  await selectUnit(player, "Macas");
  expect(await commandButton(player, "marchOff").count()).toBe(0);
  await selectUnit(player, "Weary");
  await commandButton(player, "marchOff").hover();
  await clicks.expectText(tip(player), /Leave field\s+Costs 5″.*off the table/s);
  await screenshot(player, "leave-the-field");
  await commandUnit(player, "Weary", "marchOff");
  await clicks.expectText(player.locator("#chat"), "Weary left the field");

  await clicks.untilDone(player, () => clicks.dragUnit(player, "Dragged", { x: 14, y: 36.3 }));
  for (const name of ["Weary", "Dragged"]) {
    expect(await unitNamed(gm, name)).toMatchObject({ presence: "fled", morale: "good", lost: 0 });
  }
  await clicks.expectText(player.locator("#combat"), "Withdrawn");

  await commandUnit(player, "Runaways", "rally");
  await clicks.expectText(player.locator("#chat"), /another way home.\s*\(in the way: Foes\)/);
  await screenshot(player, "rout-detour");
});
