import { resolve } from "node:path";

/** What a new world's GM loads, which must stay small. Rollup shares these out by itself. */
const START_UP = [
  "maztica-battlesystem",
  "orders/queue/carry-out",
  "orders/migrations/migrate",
  "orders/migrations/steps",
  "applications/welcome/welcome-window",
];

/** Each chunk has all that its files import, but for what is in start-up or in an earlier one. */
const CHUNKS = {
  rules: ["rules/battle/resolve", "rules/battle/commands", "rules/objective/score"],
  cards: ["chat/frame", "chat/battle/card", "chat/battle/outcome", "chat/battle/brief"],
  map: [
    "canvas/ground/show-ground",
    "canvas/units/piece",
    "canvas/units/arrange",
    "canvas/effects/live",
    "canvas/effects/show-effects",
  ],
};

function sortModules(getModuleInfo) {
  const chunks = new Map();
  for (const [chunk, files] of [[undefined, START_UP], ...Object.entries(CHUNKS)]) {
    const add = (id) => {
      if (chunks.has(id)) return;
      const module = getModuleInfo(id);
      if (!module) throw new Error(`chunks.js names ${id}, which is not in the build.`);
      chunks.set(id, chunk);
      module.importedIds.forEach(add);
    };
    for (const file of files) add(resolve(`module/${file}.ts`));
  }
  return chunks;
}

/**
 * Left alone, Rollup cuts what every battle needs into dozens of small files, and a tab waits for
 * each before it learns of the next.
 */
export function fewerChunks() {
  return {
    name: "fewer-chunks",
    outputOptions(options) {
      let chunks;
      const manualChunks = (id, { getModuleInfo }) =>
        (chunks ??= sortModules(getModuleInfo)).get(id);
      return { ...options, manualChunks, onlyExplicitManualChunks: true };
    },
  };
}
