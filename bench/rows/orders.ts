import { join } from "node:path";
import { Bench } from "tinybench";
import { MutableBoard } from "../../module/rules/battle/board.ts";
import { resolveOrder } from "../../module/rules/battle/resolve.ts";
import { seededDice } from "../../module/rules/dice.ts";
import {
  figure,
  percentile,
  processorTime,
  spreadOf,
  sum,
  type Finding,
  type Options,
} from "../finding.ts";
import { largeBattle } from "../inputs/large-battle.ts";
import { recordTurn } from "../inputs/recorded-turn.ts";
import { playedLateTurn, playedTurn, replayedTurn, type PlayedOrder } from "../played-turn.ts";

const SCALING = "at most 12× the time";

function deciding(orders: PlayedOrder[]): number[] {
  return orders.map((each) => each.deciding);
}

function work(orders: PlayedOrder[]): number[] {
  return orders.map((each) => each.work);
}

export async function order(): Promise<Finding[]> {
  const orders = await playedTurn(200);
  const closing = deciding(orders.filter(({ closesStep }) => closesStep));
  const [median, slowest] = [50, 100].map((percent) => figure(percentile(closing, percent)));
  return [
    {
      what: "One order, from documents to changes, at 200 units and 6,000 figures",
      measured: spreadOf(deciding(orders)),
      target: { text: "under 16 ms", met: percentile(deciding(orders), 95) < 16 },
    },
    {
      what: "Of those, the orders that close a step",
      measured: `${slowest} ms at most, median ${median} ms, of ${closing.length}`,
    },
  ];
}

function scaling(what: string, large: number, small: number): Finding {
  return {
    what: `A whole turn at 200 units against 20: ${what}`,
    measured: `${figure(large / small)}× (${figure(large)} ms against ${figure(small)} ms)`,
    target: { text: SCALING, met: large / small <= 12 },
  };
}

/** One battle of 20 units may be quiet or busy by chance, so each size plays 600 units in all. */
async function turnInTheRules(): Promise<Finding> {
  const bench = new Bench({ iterations: 15, warmupIterations: 8, now: processorTime });
  const sizes = [200, 20];
  for (const units of sizes) {
    const turns = Array.from({ length: 600 / units }, (_, seed) => {
      const state = largeBattle(units, seed);
      return { seed, state, orders: recordTurn(state, seed) };
    });
    bench.add(String(units), () => {
      for (const { seed, state, orders } of turns) {
        const [board, dice] = [new MutableBoard(state), seededDice(seed)];
        for (const { order } of orders) resolveOrder(board, order, { dice });
      }
    });
  }
  const tasks = await bench.run();
  const [large, small] = tasks.map(({ result }, at) => (result!.latency.p50! * sizes[at]) / 600);
  return scaling("the rules alone", large, small);
}

export async function turn(): Promise<Finding[]> {
  const [large, small] = [await playedTurn(200), await playedTurn(20)];
  const what = `the GM's tab, with ${large.length} orders against ${small.length}`;
  return [await turnInTheRules(), scaling(what, sum(work(large)), sum(work(small)))];
}

export async function waves(): Promise<Finding[]> {
  const orders = await playedTurn(200);
  return [false, true].map((closing) => {
    const chosen = orders.filter(({ closesStep }) => closesStep === closing);
    const most = Math.max(...chosen.map((each) => each.waves));
    const requests = chosen.map((each) => each.requests);
    const largest = chosen.find((each) => each.requests === Math.max(...requests))!;
    return {
      what: `Waves of server requests for ${closing ? "a closed step" : "an order"}`,
      measured:
        `${most} at most; median ${percentile(requests, 50)} requests, ` +
        `and ${largest.requests} at most, for ${largest.touches} units`,
      target: { text: "at most 3", met: most <= 3 },
    };
  });
}

const GESTURES: Record<string, (each: PlayedOrder) => boolean> = {
  "declaring a charge": ({ order }) => order.type === "declareCharge",
  "a move, as the step's card grows": ({ order }) => order.type === "move",
  "a shot": ({ order }) => order.type === "shoot",
  "resolving all melees": ({ order }) => order.type === "resolveMelees",
  "closing a step": ({ order }) => order.type === "endStep",
};

function spreadOrOne(samples: number[]): string {
  return samples.length > 1 ? spreadOf(samples) : `${figure(samples[0])} ms`;
}

function comparison(what: string, ours: PlayedOrder[], theirs: PlayedOrder[]): Finding[] {
  return Object.entries(GESTURES).map(([gesture, isOne]) => {
    const [now, then] = [ours, theirs].map((orders) => work(orders.filter(isOne)));
    if (!then.length) return { what: `${what}: ${gesture}`, measured: "refused there" };
    const ratio = percentile(then, 95) / percentile(now, 95);
    return {
      what: `${what}: ${gesture}`,
      measured: `${figure(ratio)}× as fast as ${spreadOrOne(then)}`,
    };
  });
}

export async function late(): Promise<Finding[]> {
  const orders = await playedLateTurn(200, 5);
  const routine = orders.filter(({ closesStep }) => !closesStep);
  return [
    {
      what: "In turn 5 at 200 units: an order that closes no step",
      measured: spreadOf(work(routine)),
    },
  ];
}

export async function response({ against }: Options): Promise<Finding[]> {
  const orders = await playedTurn(200);
  const findings: Finding[] = [
    ...Object.entries(GESTURES).map(([gesture, isOne]) => ({
      what: `From order to card, tracker and canvas at 200 units: ${gesture}`,
      measured: spreadOrOne(work(orders.filter(isOne))),
    })),
    {
      what: "The last order of that turn, which opens the next",
      measured: spreadOrOne(work(orders.slice(-1))),
    },
    {
      what: "A later frame, with glides and effects",
      measured: spreadOf(orders.map((it) => it.frame)),
    },
  ];
  if (!against) return findings;
  const systemFolder = join(against, "dist");
  const whole = await replayedTurn(200, {
    systemFolder,
    clientFolder: join(against, "lib/practice"),
  });
  const system = await replayedTurn(200, { systemFolder });
  return [
    ...findings,
    ...comparison("Against the other checkout", orders, whole),
    ...comparison("Against its system on this practice table", orders, system),
  ];
}
