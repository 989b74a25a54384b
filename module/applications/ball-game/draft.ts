import { t } from "../../i18n.ts";
import type { Match, TeamId } from "../../rules/ball-game/match.ts";
import type { MatchPlan } from "../../rules/ball-game/requests.ts";

/** A plan with nobody in it yet. */
export function blankPlan(): MatchPlan {
  const team = (id: TeamId) => ({ name: t(`Ball.Setup.${id}`), coach: null, computer: false });
  return {
    rules: "court",
    stakes: { kind: "sport", lifeAndDeath: false, note: "" },
    teams: { a: team("a"), b: team("b") },
    roster: [],
    field: { feet: 5280, goalsToWin: 1, obstacles: [] },
    start: "contest",
    hour: 8,
  };
}

/** The same teams again. */
export function rematchPlan(match: Match): MatchPlan {
  const roster: MatchPlan["roster"] = [];
  for (const { actorId, team, post } of match.players) {
    if (!game.actors!.has(actorId)) continue;
    const last = roster.at(-1);
    const same = last?.actorId === actorId && last.team === team && last.post === post;
    if (same && match.rules === "open") last.copies++;
    else roster.push({ actorId, team, post, copies: 1 });
  }
  const team = (id: TeamId) => {
    const { name, coach, computer } = match.teams[id];
    return { name, coach, computer };
  };
  return {
    ...blankPlan(),
    rules: match.rules,
    teams: { a: team("a"), b: team("b") },
    roster,
    ...(match.rules === "open" && { field: structuredClone(match.field) }),
  };
}

/** The first player of a team keeps goal. */
export function enlist(plan: MatchPlan, actorId: string, team: TeamId): void {
  const hasKeeper = plan.roster.some((entry) => entry.team === team && entry.post === "goal");
  plan.roster.push({ actorId, team, post: hasKeeper ? "field" : "goal", copies: 1 });
}

/** The plan as it will be played: a court has no use for copies, nor a field for what is off it. */
export function finalPlan(plan: MatchPlan): MatchPlan {
  const obstacles = plan.field.obstacles.filter(({ at }) => at < plan.field.feet);
  const roster = plan.roster.map((entry) => ({
    ...entry,
    copies: plan.rules === "court" ? 1 : entry.copies,
  }));
  return { ...plan, roster, field: { ...plan.field, obstacles } };
}
