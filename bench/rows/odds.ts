import { Bench } from "tinybench";
import { attackOdds } from "../../module/rules/odds/attack-odds.ts";
import { oddsOf } from "../../module/rules/odds/order-odds.ts";
import { beset } from "../../test/support/beset.ts";
import { referenceOdds } from "../../test/support/reference-odds.ts";
import { figure, processorTime, type Finding } from "../finding.ts";

const ATTACKS = [4, 6, 8, 10, 12].flatMap((faces) => [5, 7, 9].map((armor) => ({ faces, armor })));

async function compare(dice: number): Promise<Finding> {
  const ours = (): number[][] =>
    ATTACKS.map(({ faces, armor }) => attackOdds({ dice, attackDie: String(faces), armor }));
  const theirs = (): ReturnType<typeof referenceOdds>[] =>
    ATTACKS.map(({ faces, armor }) => referenceOdds(dice, faces, armor));

  const references = theirs();
  const gaps = ours().flatMap((odds, at) =>
    odds.map((chance, hits) => Math.abs(chance - references[at].pAt(hits))),
  );
  const gap = Math.max(...gaps);
  const bench = new Bench({ time: 500, iterations: 20, now: processorTime });
  const tasks = await bench.add("ours", ours).add("theirs", theirs).run();
  const [own, other] = tasks.map(({ result }) => (result!.latency.mean * 1000) / ATTACKS.length);
  return {
    what: `\`attackOdds\`, ${dice} dice, against @yipe/dice`,
    measured:
      `${figure(other / own)}× (${figure(own)} µs against ${figure(other)} µs), ` +
      `within ${gap.toExponential(0)}`,
    target: { text: "10× as fast, equal within 1e-9", met: other / own >= 10 && gap <= 1e-9 },
  };
}

async function crowdedMelee(): Promise<Finding> {
  const { board } = beset(12);
  const bench = new Bench({ time: 500, iterations: 10, now: processorTime });
  const [task] = await bench.add("odds", () => oddsOf(board, { type: "melee", unit: "a" })).run();
  const { mean } = task.result!.latency;
  return {
    what: "The odds of one unit's melee with 12 lone knights",
    measured: `${figure(mean)} ms`,
    target: { text: "under 100 ms", met: mean < 100 },
  };
}

export async function odds(): Promise<Finding[]> {
  return [await compare(12), await compare(48), await crowdedMelee()];
}
