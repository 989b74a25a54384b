import { Bench } from "tinybench";
import { MutableBoard } from "../../module/rules/battle/board.ts";
import type { BattleState, Ground } from "../../module/rules/battle/state.ts";
import { centreOf } from "../../module/rules/geometry/outline.ts";
import { landOf } from "../../module/rules/terrain/terrain.ts";
import { figure, processorTime, type Finding } from "../finding.ts";
import { largeBattle } from "../inputs/large-battle.ts";
import { recordTurn } from "../inputs/recorded-turn.ts";

/** An oval in the same place, drawn by a hand that shakes. */
function redrawn(ground: Ground, corners: number): Ground {
  const { x, y } = centreOf(ground.rings[0]);
  const ring = Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    const size = 1 + 0.05 * Math.sin(17 * angle) + 0.01 * Math.sin(corner ** 2);
    return { x: x + 4 * size * Math.cos(angle), y: y + 1.8 * size * Math.sin(angle) };
  });
  return { ...ground, rings: [ring] };
}

export async function freehand(): Promise<Finding[]> {
  const battle = largeBattle(200, 7);
  const drawnWith = (corners: number): BattleState => ({
    ...battle,
    ground: battle.ground.map((ground) => redrawn(ground, corners)),
  });
  const states = [drawnWith(5000), drawnWith(12)];
  const start = processorTime();
  landOf(new MutableBoard(states[0]));
  const indexing = processorTime() - start;

  const bench = new Bench({ iterations: 8, warmupIterations: 3, now: processorTime });
  for (const [index, state] of states.entries())
    bench.add(String(index), () => void recordTurn(state, 7));
  const [many, few] = (await bench.run()).map(({ result }) => result!.latency.p50!);
  return [
    {
      what: "The computer's turn at 200 units, among 20 Regions of 5,000 corners against 12",
      measured: `${figure(many / few)}× (${figure(many)} ms against ${figure(few)} ms)`,
      target: { text: "at most 2× the time", met: many / few <= 2 },
    },
    { what: "Indexing those Regions, once", measured: `${figure(indexing)} ms` },
  ];
}
