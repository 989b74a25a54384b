import { expect, test, vi } from "vitest";
import { FORMAT } from "../../data/migrations/format.ts";
import { migrate } from "./migrate.ts";
import type { Step } from "./step.ts";

const getProperty = vi.hoisted(() => {
  vi.stubGlobal("foundry", { utils: { randomID: () => "tab" } });
  return (data, path) => path.split(".").reduce((it, key) => it?.[key], data);
});

/** One document in each place where one can be. A write that is not `accepted` passes silently. */
function openWorld(format: number, accepted: (write: number) => boolean = () => true) {
  const documents = new Map();
  const written: string[] = [];
  let writes = 0;
  const write = (id, change) => {
    if (!accepted(++writes)) return;
    written.push(id);
    change();
  };
  const list = (...contents) => Object.assign([...contents], { contents });
  const make = (documentName, id, more = {}) => {
    const _source = { version: 1 };
    const update = async ({ version }) => write(id, () => (_source.version = version));
    const document = { documentName, id, uuid: id, parent: null, _source, update, ...more };
    return documents.set(id, document).get(id);
  };
  const actor = make("Actor", "actor", { items: list(make("Item", "spell")) });
  const copy = make("Actor", "copy", { items: list(make("Item", "copy's spell")), parent: {} });
  const tokens = list(
    make("Token", "linked", { actorLink: true, actor }),
    make("Token", "unlinked", { actor: copy }),
    make("Token", "orphan", { actor: null }),
  );
  const settings = { format, rulesTable: { version: 1 } };
  vi.stubGlobal("foundry", {
    utils: { getProperty, deepClone: structuredClone, fromUuidSync: (id) => documents.get(id) },
  });
  vi.stubGlobal("game", {
    folders: list(make("Folder", "army")),
    actors: list(actor),
    items: list(make("Item", "item")),
    scenes: list(make("Scene", "scene", { tokens, regions: list(make("Region", "marsh")) })),
    combats: list(make("Combat", "battle", { combatants: list(make("Combatant", "combatant")) })),
    messages: list(make("ChatMessage", "card")),
    settings: {
      get: (_, key) => settings[key],
      set: async (_, key, value) => write(key, () => (settings[key] = value)),
    },
  });
  const updateDocuments = async (all) => all.map((it) => documents.get(it._id).update(it));
  vi.stubGlobal("CONFIG", new Proxy({}, { get: () => ({ documentClass: { updateDocuments } }) }));
  return { written, settings };
}

const NAMES = "Folder Actor Item Scene Token Region Combat Combatant ChatMessage".split(" ");
const renew = () => ({ version: 2 });
const STEP: Step = {
  format: FORMAT,
  documents: Object.fromEntries(NAMES.map((name) => [name, renew])),
  settings: { rulesTable: renew },
};
const EVERYTHING = [
  ...["army", "actor", "item", "spell", "copy", "copy's spell", "scene", "linked", "unlinked"],
  ...["orphan", "marsh", "battle", "combatant", "card", "rulesTable", "format"],
];
const always = () => true;

test("a step reaches every document and setting, and the stamp comes last", async () => {
  const { written } = openWorld(FORMAT - 1);
  await migrate([STEP], always);
  expect(written).toEqual(EVERYTHING);
});

test("steps run in order, each on the last one's result, and old ones do not run", async () => {
  const { settings } = openWorld(FORMAT - 1);
  const step = (format, change): Step => ({
    format,
    settings: { rulesTable: ({ version }) => ({ version: change(version) }) },
  });
  const old = step(FORMAT - 1, () => 99);
  await migrate([old, step(FORMAT, (it) => it + 1), step(FORMAT, (it) => it * 10)], always);
  expect(settings).toEqual({ format: FORMAT, rulesTable: { version: 20 } });
});

test("a new world is only stamped", async () => {
  const { written, settings } = openWorld(0);
  await migrate([STEP], always);
  expect([written, settings.format]).toEqual([["format"], FORMAT]);
});

test.each(EVERYTHING)("if %s is not written, the next run finishes the work", async (name) => {
  const refused = EVERYTHING.indexOf(name) + 1;
  const { written, settings } = openWorld(FORMAT - 1, (write) => write !== refused);
  await expect(migrate([STEP], always)).rejects.toThrow("Not written");
  expect(settings.format).toBe(FORMAT - 1);
  await migrate([STEP], always);
  expect(written.toSorted()).toEqual(EVERYTHING.toSorted());
});

test("a step that throws, or the loss of the lease, leaves the world unstamped", async () => {
  const { written, settings } = openWorld(FORMAT - 1);
  await migrate([STEP], () => written.length < 2);
  expect(written).toEqual(["army", "actor"]);
  const broken: Step = { format: FORMAT, documents: { Actor: () => JSON.parse("{") } };
  await expect(migrate([STEP, broken], always)).rejects.toThrow(SyntaxError);
  expect(settings.format).toBe(FORMAT - 1);
});
