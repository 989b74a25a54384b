import { test } from "vitest";
import { idOf, order, stageBattle } from "./support/battle.ts";
import { openTable } from "./support/index.ts";
test("perf", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const units = Array.from({ length: 200 }, (_, i) => ({
    name: "U" + i,
    side: i % 2 ? "a" : "b",
    x: 2 + (Math.floor(i / 2) % 20) * 2.3,
    y: 3 + Math.floor(i / 40) * 6.5 + (i % 2) * 1.5,
    system: { figures: 30, base: { width: 0.3, depth: 0.3 }, status: { frontage: 6 } },
  }));
  await stageBattle(table, gm, { units });
  const cdp = await gm.context().newCDPSession(gm);
  await cdp.send("Profiler.enable");
  const profile = async (name, run) => {
    await cdp.send("Profiler.start");
    const m = await table.measure(gm, run);
    const { profile } = await cdp.send("Profiler.stop");
    const nodes = new Map(profile.nodes.map((n) => [n.id, n]));
    const parent = new Map();
    for (const n of profile.nodes) for (const c of n.children ?? []) parent.set(c, n.id);
    const total = new Map();
    profile.samples.forEach((id, i) => {
      const seen = new Set();
      for (let at = id; at; at = parent.get(at)) {
        const f = nodes.get(at).callFrame;
        const k = f.functionName + "@" + f.url.split("/").pop() + ":" + f.columnNumber;
        if (!seen.has(k)) {
          seen.add(k);
          total.set(k, (total.get(k) ?? 0) + 1);
        }
      }
    });
    console.log(
      name,
      m.waves,
      m.requests.length,
      JSON.stringify(m.requests).length,
      [...total]
        .sort((a, b) => b[1] - a[1])
        .filter(([k], i) => i < 8 || !k.includes("practice"))
        .slice(0, 40)
        .map(([k, v]) => v + " " + k)
        .join("\n"),
    );
  };
  await order(gm, { type: "hold", unit: idOf("U0") });
  await profile("20 moves", async () => {
    for (let i = 0; i < 20; i++) {
      const r = await order(gm, {
        type: "move",
        unit: idOf("U" + 2 * i),
        to: { x: units[2 * i].x, y: 2 },
      });
      if (!r.done) console.log(r);
    }
  });
  await gm.evaluate(() =>
    game.combat
      .update({ system: { turn: 1, step: "melee", first: "a", initiative: "a" } })
      .then(() => {}),
  );
  await profile("all melees", async () => console.log(await order(gm, { type: "closeStep" })));
}, 280000);
