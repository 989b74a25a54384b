import type { Page } from "playwright-core";
import type { OrderResult } from "../../../module/orders/give-order.ts";
import type { Order } from "../../../module/rules/battle/orders.ts";
import type { Battle, BattleState, Terrain } from "../../../module/rules/battle/state.ts";
import type { Spell } from "../../../module/rules/magic/spell.ts";
import type { UnitKind } from "../../../module/rules/unit/profile.ts";
import type { SideId } from "../../../module/rules/unit/record.ts";
import type { Unit } from "../../../module/rules/unit/unit.ts";
import { USERS } from "../../../practice/server/world-store.ts";
import type { PracticeTable } from "./table.ts";

export interface UnitPlan {
  name: string;
  side: SideId | null;
  /** The centre, in inches. */
  x: number;
  y: number;
  /** Side `a` faces north (180) and side `b` south (0), unless told otherwise. */
  facing?: number;
  type?: UnitKind;
  /** The actor's `system`, `status` included. */
  system?: object;
  spells?: (Partial<Spell> & { name: string })[];
  arrives?: number;
  linked?: boolean;
  /** The name of an earlier unit or of a world actor, whose actor this token shares. */
  copyOf?: string;
  /** The combatant's `system`, such as `{ presence: "ambush" }`. */
  record?: object;
}

export interface BattlePlan {
  units: UnitPlan[];
  /** Where play stands: `{ step: "melee" }`. It is then turn 1, and side `a` moves first. */
  at?: Partial<Battle>;
  /** Rectangles in inches, by their north-west corner. */
  ground?: { name: string; terrain: Terrain; x: number; y: number; width: number; depth: number }[];
  /** `player` has side `a`, and `player2` side `b`, unless told otherwise. */
  players?: Record<SideId, (keyof typeof USERS)[]>;
  scene?: string;
  /** In inches: 48 by 36, unless told otherwise. */
  size?: { width: number; depth: number };
  firstShock?: boolean;
  turnLimit?: number;
}

/** The table has no padding. */
export const PIXELS_PER_INCH = 40;

/** The id of the scene, token, spell or Region of that name. */
export function idOf(name: string): string {
  return name
    .replace(/[^a-z0-9]/gi, "")
    .slice(0, 15)
    .padEnd(16, "Z");
}

function actorData({ name, type = "unit", system = {}, spells = [] }: UnitPlan): object {
  const items = spells.map(({ name, ...system }) => ({
    _id: idOf(name),
    name,
    type: "spell",
    system,
  }));
  return { name, type, system, items };
}

function regionData(ground: NonNullable<BattlePlan["ground"]>[number]): object {
  const { name, terrain, x, y, width, depth } = ground;
  const corners = [x, y, x + width, y, x + width, y + depth, x, y + depth];
  const shapes = [{ type: "polygon", points: corners.map((it) => it * PIXELS_PER_INCH) }];
  return { _id: idOf(name), name, shapes, behaviors: [{ type: "terrain", system: { terrain } }] };
}

/** Makes a scene with these units, activates it, and starts a battle on it. Gives the scene's id. */
export async function stageBattle(
  table: PracticeTable,
  gm: Page,
  plan: BattlePlan,
): Promise<string> {
  const { units, scene: name = "Field", players = { a: ["player"], b: ["player2"] } } = plan;
  const { width, depth } = plan.size ?? { width: 48, depth: 36 };
  const idsOf = (side: SideId): string[] => players[side].map((user) => USERS[user]._id);
  const staging = {
    actors: units.filter(({ copyOf }) => !copyOf).map(actorData),
    scene: {
      _id: idOf(name),
      name,
      padding: 0,
      tokenVision: false,
      width: width * PIXELS_PER_INCH,
      height: depth * PIXELS_PER_INCH,
      grid: { type: 0, size: PIXELS_PER_INCH, distance: 1, units: "in" },
      regions: (plan.ground ?? []).map(regionData),
    },
    tokens: units.map(({ name, copyOf, x, y, side, facing, linked = false }) => ({
      _id: idOf(name),
      name,
      actor: copyOf ?? name,
      actorLink: linked,
      width: 1,
      height: 1,
      x: (x - 0.5) * PIXELS_PER_INCH,
      y: (y - 0.5) * PIXELS_PER_INCH,
      rotation: facing ?? (side === "a" ? 180 : 0),
    })),
    setUp: {
      sides: {
        a: { name: "Nexal", home: "south", players: idsOf("a") },
        b: { name: "Kultaka", home: "north", players: idsOf("b") },
      },
      units: units.map(({ name, side, arrives }) => ({ token: idOf(name), side, arrives })),
      firstShock: plan.firstShock,
      turnLimit: plan.turnLimit,
    },
    at: plan.at && { turn: 1, initiative: "a", first: "a", ...plan.at },
    records: units.flatMap(({ name, record }) => (record ? [[idOf(name), record]] : [])),
  };
  await gm.evaluate(async (json) => {
    const staging = JSON.parse(json);
    const actors = await Actor.createDocuments(staging.actors);
    const tokens = staging.tokens.map(({ actor, ...token }) => {
      const { id, img } = actors.find(({ name }) => name === actor) ?? game.actors.getName(actor);
      return { ...token, actorId: id, texture: { src: img } };
    });
    const scene = await Scene.create({ ...staging.scene, tokens }, { keepId: true });
    await scene.activate();
    const combat = await game.system.api.startBattle(staging.setUp, scene);
    if (staging.at) await combat.update({ system: staging.at });
    for (const [id, system] of staging.records) {
      await combat.combatants.find(({ tokenId }) => tokenId === id).update({ system });
      if (system.presence) await scene.tokens.get(id).update({ hidden: true });
    }
  }, JSON.stringify(staging));
  await gm.evaluate(() =>
    foundry.applications.instances
      .get("maztica-welcome")
      ?.close()
      .then(() => {}),
  );
  await table.settle();
  return idOf(name);
}

/** Gives an order as a macro would: a refusal comes back, and nothing is shown. */
export function order(
  page: Page,
  order: Order,
  options: { scene?: string; overrule?: boolean } = {},
): Promise<OrderResult> {
  return page.evaluate((it) => game.system.api.giveOrder(it.order, it.options), { order, options });
}

/** The battle as that tab's user may see it. It travels as JSON: Playwright's own way is slow. */
export async function battleState(page: Page, scene?: string): Promise<BattleState> {
  const read = (scene?: string) => JSON.stringify(game.system.api.battleState(scene));
  return JSON.parse(await page.evaluate(read, scene));
}

export async function unitNamed(page: Page, name: string, scene?: string): Promise<Unit> {
  return (await battleState(page, scene)).units.find(({ id }) => id === idOf(name))!;
}

/** Every tab holds the same documents, and no order is left half written. */
export async function expectAgreement(table: PracticeTable, ...pages: Page[]): Promise<void> {
  const isSettled = () => !game.settings.get("maztica-battlesystem", "orderLedger").pending;
  for (const page of pages) await page.waitForFunction(isSettled, null, { polling: 100 });
  await table.settle();
  if (pages.length < 2) return;
  const read = () =>
    JSON.stringify(
      [game.scenes, game.actors, game.combats, game.messages].map(({ contents }) =>
        Object.fromEntries(contents.map((document) => [document.id, document.toObject()])),
      ),
    );
  const [first, ...others] = await Promise.all(
    pages.map((page) => page.evaluate(read).then(JSON.parse)),
  );
  // The benchmarks stage their battles with this file, and vitest loads only under its own runner.
  const { expect } = await import("vitest");
  for (const other of others) expect(other).toEqual(first);
}
