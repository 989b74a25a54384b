import type { HouseRules } from "../house-rules/house-rules.ts";
import { passChance } from "./check.ts";
import { chanceInContest, contestChance } from "./contest.ts";
import { GOALS_PER_GAME, ringTriesLeft } from "./court.ts";
import { blockTest, midfielderUp, ringShooter, ringTests, shotTest } from "./court-tests.ts";
import {
  bestRated,
  lineUp,
  opposing,
  teamUp,
  type Match,
  type PlayerId,
  type TeamId,
} from "./match.ts";

/** How a game stands. */
interface Standing {
  goals: Record<TeamId, number>;
  tries: Record<TeamId, number>;
}

/**
 * Every method gives team a's chance to win the game from some moment, if both teams play on as
 * the computer would.
 */
export class CourtOdds {
  readonly #points = new Map<string, number>();

  constructor(
    private readonly match: Match,
    private readonly house: HouseRules,
  ) {}

  now(): number {
    const { match, house } = this;
    const { teams, up, rally } = match;
    const standing = {
      goals: { a: teams.a.goals, b: teams.b.goals },
      tries: { a: ringTriesLeft(match, "a", house), b: ringTriesLeft(match, "b", house) },
    };
    if (match.phase === "contest" || match.phase === "answer") {
      return this.#contest(standing, up, match.rival!, chanceInContest(match, up));
    }
    if (match.phase === "shot") {
      if (!match.committed) return this.#possession(standing, rally, up);
      return this.#shot(standing, rally, up, this.#turnover(standing, rally, teamUp(match)));
    }
    const attackers = opposing(teamUp(match));
    const goal = this.#pastGoal(attackers);
    const saved = this.#turnover(standing, rally, attackers);
    const atGoal = goal * this.#afterGoal(standing, attackers) + (1 - goal) * saved;
    if (match.phase === "save") return atGoal;
    const through = this.#unblocked(up);
    return through * atGoal + (1 - through) * this.#possession(standing, rally + 1, up);
  }

  #contest(standing: Standing, player: PlayerId, rival: PlayerId, wins: number): number {
    const won = this.#possession(standing, 0, player);
    return wins * won + (1 - wins) * this.#possession(standing, 0, rival);
  }

  #afterGoal({ goals, tries }: Standing, scorers: TeamId): number {
    if (goals[scorers] + 1 >= GOALS_PER_GAME) return scorers === "a" ? 1 : 0;
    const standing = { goals: { ...goals, [scorers]: goals[scorers] + 1 }, tries };
    const key = JSON.stringify(standing);
    if (!this.#points.has(key)) {
      const a = bestRated(this.match, "a", "field");
      const b = bestRated(this.match, "b", "field");
      const wins = contestChance(this.match.players[a], this.match.players[b]);
      this.#points.set(key, this.#contest(standing, a, b, wins));
    }
    return this.#points.get(key)!;
  }

  #possession(standing: Standing, rally: number, holder: PlayerId): number {
    const { team } = this.match.players[holder];
    const shooter = this.#ringShooter(standing, team);
    if (shooter === null) {
      return this.#shot(standing, rally, holder, this.#turnover(standing, rally, team));
    }
    const spent = { ...standing, tries: { ...standing.tries, [team]: standing.tries[team] - 1 } };
    const tests = ringTests(this.match.players[shooter], this.house);
    const sees = passChance(tests[0]);
    const scores = passChance(...tests);
    const lost = this.#turnover(spent, rally, team);
    const ordinary = this.#shot(spent, rally, shooter, lost);
    return (team === "a" ? scores : 0) + (sees - scores) * lost + (1 - sees) * ordinary;
  }

  #shot(standing: Standing, rally: number, shooter: PlayerId, otherwise: number): number {
    const goal = this.#goalChance(standing, rally, shooter);
    const { team } = this.match.players[shooter];
    return goal * this.#afterGoal(standing, team) + (1 - goal) * otherwise;
  }

  #turnover(standing: Standing, rally: number, from: TeamId): number {
    const to = opposing(from);
    if (this.#ringShooter(standing, to) === null && this.#ringShooter(standing, from) === null) {
      return this.#exchanges(standing, rally + 1, to);
    }
    return this.#possession(standing, rally + 1, this.#midfielder(standing, rally + 1, to));
  }

  /** With no ring left to try, the same shots come round again and again until one scores. */
  #exchanges(standing: Standing, rally: number, first: TeamId): number {
    const cycle =
      2 * lineUp(this.match, "a", "field").length * lineUp(this.match, "b", "field").length;
    const scores = { a: 0, b: 0 };
    let scoreless = 1;
    for (let shot = 0, team = first; shot < cycle; shot++, team = opposing(team)) {
      const shooter = this.#midfielder(standing, rally + shot, team);
      const goal = this.#goalChance(standing, rally + shot, shooter);
      scores[team] += scoreless * goal;
      scoreless *= 1 - goal;
    }
    const share = scores.a / (scores.a + scores.b);
    return share * this.#afterGoal(standing, "a") + (1 - share) * this.#afterGoal(standing, "b");
  }

  #goalChance(standing: Standing, rally: number, id: PlayerId): number {
    const shooter = this.match.players[id];
    const blocker = this.#midfielder(standing, rally + 1, opposing(shooter.team));
    const onTarget = passChance(shotTest(shooter, this.house));
    return onTarget * this.#unblocked(blocker) * this.#pastGoal(shooter.team);
  }

  #pastGoal(attackers: TeamId): number {
    return this.#unblocked(bestRated(this.match, opposing(attackers), "goal"));
  }

  #unblocked(blocker: PlayerId): number {
    return 1 - passChance(blockTest(this.match.players[blocker]));
  }

  #midfielder({ goals }: Standing, rally: number, team: TeamId): PlayerId {
    return midfielderUp(lineUp(this.match, team, "field"), goals.a + goals.b, rally);
  }

  #ringShooter({ tries }: Standing, team: TeamId): PlayerId | null {
    return tries[team] > 0 ? ringShooter(this.match, team, this.house) : null;
  }
}
