import { resolve } from "node:path";
import MagicString from "magic-string";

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

/** Besides those three, what a battle runs order after order. */
const IN_BATTLE = [
  "canvas/commanding",
  "orders/handlers/index",
  "applications/tracker/tracker-view",
];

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

/**
 * A browser compiles a function when it is first called, which holds up the first order of each
 * kind. Chromium takes this comment as leave to compile a whole file as it loads, on another thread.
 * It must come after minifying, which would strip it.
 */
export function compiledAhead() {
  const files = [...Object.values(CHUNKS).flat(), ...IN_BATTLE];
  const ids = files.map((file) => resolve(`module/${file}.ts`));
  return {
    name: "compiled-ahead",
    renderChunk(code, { moduleIds }) {
      if (!ids.some((id) => moduleIds.includes(id))) return null;
      const hinted = new MagicString(code).prepend("//# allFunctionsCalledOnLoad\n");
      return { code: hinted.toString(), map: hinted.generateMap({ hires: "boundary" }) };
    },
  };
}
