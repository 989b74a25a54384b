import { athleticsOf } from "../../data/athletics.ts";
import { setupOf } from "../../data/match-roster.ts";
import { currentRules } from "../../orders/rules-setting.ts";
import { t } from "../../i18n.ts";
import { refusalText } from "../../orders/ball-game/send.ts";
import { ballRating } from "../../rules/ball-game/athletics.ts";
import { POSTS, RULE_SETS, STAKES, TEAM_IDS, type TeamId } from "../../rules/ball-game/match.ts";
import type { MatchPlan } from "../../rules/ball-game/requests.ts";
import { LIMITS, setupRefusal } from "../../rules/ball-game/setup.ts";
import { controlOption, controlOptions } from "./team-control.ts";

function labelled(keys: readonly string[], prefix: string): Record<string, string> {
  return Object.fromEntries(keys.map((key) => [key, t(`${prefix}.${key}`)]));
}

function teamView(plan: MatchPlan, id: TeamId) {
  const entries = plan.roster.flatMap((entry, place) => {
    if (entry.team !== id) return [];
    const actor = game.actors!.get(entry.actorId)!;
    const rating = ballRating(athleticsOf(actor)!);
    return [{ ...entry, place, rating, name: actor.name, img: actor.img }];
  });
  const count = entries.reduce((sum, { copies }) => sum + copies, 0);
  return { id, name: plan.teams[id].name, control: controlOption(plan.teams[id]), entries, count };
}

function planProblem(plan: MatchPlan): string | undefined {
  if (plan.roster.length === 0) return t("Ball.Setup.empty");
  const setup = setupOf(plan);
  const refusal = "reason" in setup ? setup : setupRefusal(setup, currentRules());
  return refusal ? refusalText(refusal) : undefined;
}

interface SetupView extends Record<
  "ruleSets" | "stakes" | "posts" | "controls" | "starts",
  Record<string, string>
> {
  plan: MatchPlan;
  inOpen: boolean;
  teams: ReturnType<typeof teamView>[];
  athletes: { id: string | null; name: string }[];
  limits: typeof LIMITS;
  problem?: string;
}

export function setupView(plan: MatchPlan): SetupView {
  const athletes = game.actors!.filter((actor) => athleticsOf(actor) !== undefined);
  const starts = TEAM_IDS.map((id) => [
    id,
    t("Ball.Setup.startFrom", { team: plan.teams[id].name }),
  ]);
  return {
    plan,
    inOpen: plan.rules === "open",
    teams: TEAM_IDS.map((id) => teamView(plan, id)),
    athletes: athletes.map(({ id, name }) => ({ id, name })),
    ruleSets: labelled(RULE_SETS, "Ball.Rules"),
    stakes: labelled(STAKES, "Ball.Stakes"),
    posts: labelled(POSTS, `Ball.Post.${plan.rules}`),
    controls: controlOptions(),
    starts: { contest: t("Ball.Setup.startContest"), ...Object.fromEntries(starts) },
    limits: LIMITS,
    problem: planProblem(plan),
  };
}
