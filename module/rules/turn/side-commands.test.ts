import { expect, test } from "vitest";
import { compendium } from "../../../tools/content/bundled.ts";
import { startBattle, replayBattle } from "../../headless/open-battle.ts";
import { openingOf } from "../../scenario/opening.ts";
import { readScenario } from "../../scenario/read-scenario.ts";

function open() {
  const file = {
    table: { width: 48, depth: 36 },
    turnLimit: 3,
    sides: { a: { name: "Lake", home: "south" }, b: { name: "Hills", home: "north" } },
    commands: { allies: { side: "a", name: "Allies", player: "computer" } },
    units: [
      { id: "main", side: "a", troop: "macaRegulars", at: [12, 31] },
      { id: "ally", side: "a", troop: "spearRegulars", at: [36, 31], command: "allies" },
      { id: "foe", side: "b", troop: "macaRegulars", at: [24, 5] },
    ],
  };
  return startBattle(openingOf(readScenario(file), compendium()).state);
}

function inFirstMove() {
  const battle = open();
  for (const side of ["a", "b"]) battle.give({ type: "endStep", side });
  battle.give({ type: "chooseFirst", side: battle.waitingFor()[0], first: "a" });
  expect(battle.state().battle.step).toBe("firstMove");
  return battle;
}

test("turn.steps: a step waits for each command, and one that is done takes no more orders", () => {
  const battle = inFirstMove();
  expect(battle.commandsAwaited("a")).toEqual(["", "allies"]);
  battle.give({ type: "endStep", side: "a", command: "allies" });
  expect(battle.commandsAwaited("a")).toEqual([""]);
  expect(battle.give({ type: "hold", unit: "ally" }).reason).toMatch(/finished for Allies/);
  expect(battle.give({ type: "endStep", side: "a", command: "allies" }).done).toBe(false);

  battle.give({ type: "resumeStep", side: "a", command: "allies" });
  battle.give({ type: "endStep", side: "a", command: "" });
  expect(battle.commandsAwaited("a")).toEqual(["allies"]);
  expect(battle.give({ type: "hold", unit: "ally" }).done).toBe(true);
  expect(battle.state().battle.step).toBe("secondMove");
  expect(replayBattle(battle.log()).state()).toEqual(battle.state());
});

test("turn.steps: a side can end the step for all its commands, and has none of the enemy's", () => {
  const battle = open();
  expect(battle.give({ type: "endStep", side: "b", command: "allies" }).done).toBe(false);
  battle.give({ type: "endStep", side: "a", command: "allies" });
  battle.give({ type: "endStep", side: "a" });
  expect(battle.waitingFor()).toEqual(["b"]);
  battle.give({ type: "resumeStep", side: "a" });
  expect(battle.commandsAwaited("a")).toEqual(["", "allies"]);
});

test("the computer leads one command, and leaves the rest of its side alone", () => {
  const battle = inFirstMove();
  const [main, ally] = battle.state().units;
  battle.playStep("a", "veteran", "allies");
  expect(battle.state().units[0]).toEqual(main);
  expect(battle.state().units[1].y).toBeLessThan(ally.y);
  expect(battle.commandsAwaited("a")).toEqual([""]);

  while (battle.waitingFor().length) {
    const [side] = battle.waitingFor();
    battle.playStep(side, "veteran", battle.commandsAwaited(side).at(-1));
  }
  expect(battle.state().battle.result).not.toBeNull();
});
