import { expect, test } from "vitest";
import { scenarioState } from "../../tools/content/battle-state.ts";
import { battleState, order } from "./support/battle.ts";
import { openTable } from "./support/index.ts";

test("the starter is imported onto a Level, and a turn is played, with V14's shape of scene", async () => {
  const table = await openTable();
  const gm = await table.join("gm", { generation: 14 });
  await gm.evaluate(async () => void (await game.system.api.startScenario("starter")));
  await table.settle();

  const [scene] = table.dump().Scene;
  expect(scene).not.toHaveProperty("background");
  expect(scene.levels).toMatchObject([{ _id: "defaultLevel0000", background: { src: null } }]);
  for (const token of scene.tokens) {
    expect(token).toMatchObject({ level: "defaultLevel0000", delta: expect.any(Object) });
    expect(token.delta).not.toBeNull();
  }
  let { battle, units } = await battleState(gm);
  expect(units).toEqual(scenarioState("starter").units);

  const { id, x, y } = units.find(({ name }) => name === "Maca Regulars")!;
  while (battle.turn < 2) {
    if (battle.step === "firstMove")
      await order(gm, { type: "move", unit: id, to: { x, y: y - 2 } });
    const choice = { type: "chooseFirst", side: battle.initiative!, first: "a" } as const;
    const next = battle.step === "initiative" ? choice : ({ type: "closeStep" } as const);
    expect(await order(gm, next)).toEqual({ done: true });
    ({ battle, units } = await battleState(gm));
  }
  expect(units.find((unit) => unit.id === id)!.y).toBeCloseTo(y - 2);
});
