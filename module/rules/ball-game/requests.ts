import * as v from "valibot";
import { ACTIONS } from "./choices.ts";
import { OBSTACLE_KINDS, POSTS, RULE_SETS, STAKES, TEAM_IDS } from "./match.ts";
import { SPANS } from "./pace.ts";
import { refuse, type MatchRefusal } from "./refusal.ts";

// The rules check the range of each number, and say what it should be. An empty box arrives as null.
const amount = v.nullable(v.union([v.number(), v.nan()]), Number.NaN);
const team = v.picklist(TEAM_IDS);
const perTeam = v.object({ a: amount, b: amount });
const words = v.pipe(v.string(), v.maxLength(200));
const obstacles = v.array(v.object({ kind: v.picklist(OBSTACLE_KINDS), at: amount }));
const control = { coach: v.nullish(v.string(), null), computer: v.optional(v.boolean(), false) };
const teamSetup = v.object({ name: words, ...control });

const plan = v.object({
  rules: v.picklist(RULE_SETS),
  stakes: v.object({ kind: v.picklist(STAKES), lifeAndDeath: v.boolean(), note: words }),
  teams: v.object({ a: teamSetup, b: teamSetup }),
  // `copies` is how many players the actor stands for.
  roster: v.array(
    v.object({ actorId: v.string(), team, post: v.picklist(POSTS), copies: v.optional(amount, 1) }),
  ),
  field: v.object({ feet: amount, goalsToWin: amount, obstacles: v.optional(obstacles, []) }),
  // open.start: a contest in the middle, or the team that starts from its own goal.
  start: v.picklist(["contest", ...TEAM_IDS]),
  hour: amount,
});

const order = v.variant("kind", [
  v.object({ kind: v.literal("move"), action: v.picklist(ACTIONS), player: v.number() }),
  v.object({ kind: v.literal("playOn") }),
  v.object({ kind: v.literal("computer"), span: v.picklist(SPANS) }),
  v.object({ kind: v.literal("control"), team, ...control }),
  v.object({ kind: v.literal("giveBall"), player: v.number(), at: v.exactOptional(amount) }),
  v.object({ kind: v.literal("setGoals"), goals: perTeam }),
  v.object({ kind: v.literal("setNearby"), nearby: perTeam }),
  v.object({ kind: v.literal("setObstacles"), obstacles }),
  v.object({ kind: v.literal("skipTime"), minutes: amount }),
  v.object({ kind: v.literal("end") }),
]);

const request = v.variant("kind", [
  v.object({ kind: v.literal("begin"), plan }),
  // An order names the moment that it was given in, so that a stale one is not applied.
  v.object({ kind: v.literal("order"), order, match: v.string(), revision: v.number() }),
]);

export type MatchOrder = v.InferOutput<typeof order>;
/** A set-up that names its players by their actors. */
export type MatchPlan = v.InferOutput<typeof plan>;
export type MatchRequest = v.InferOutput<typeof request>;

/** Validates what came over the socket, or from a macro. */
export function readRequest(payload: unknown): MatchRequest | MatchRefusal {
  const { success, output, issues } = v.safeParse(request, payload);
  if (success) return output;
  return refuse("malformed", { path: v.getDotPath(issues[0]) ?? "", cause: issues[0].message });
}
