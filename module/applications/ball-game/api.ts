import type { MatchOrder, MatchPlan } from "../../rules/ball-game/requests.ts";
import type { MatchState } from "./macros.ts";

const macros = () => import("./macros.ts");

/** The Ball Game's part of the macro API. An order gives false if it is refused, and says why. */
export const matchApi = {
  openMatch: async (): Promise<void> => (await macros()).showMatch(),
  startMatch: async (plan?: Partial<MatchPlan>): Promise<boolean> =>
    (await macros()).startMatch(plan),
  giveMatchOrder: async (order: MatchOrder): Promise<boolean> =>
    (await macros()).giveMatchOrder(order),
  matchState: async (): Promise<MatchState | null> => (await macros()).matchState(),
  undoMatch: async (): Promise<boolean> => (await macros()).undoMatch(),
};
