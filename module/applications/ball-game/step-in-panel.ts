import { wholeNumber } from "../../chat/ball-game/commentary.ts";
import { t } from "../../i18n.ts";
import {
  lineUp,
  OBSTACLE_KINDS,
  TEAM_IDS,
  type Match,
  type Obstacle,
  type TeamId,
} from "../../rules/ball-game/match.ts";
import type { MatchChange } from "../../rules/ball-game/step-in.ts";
import { markAllTaken } from "../base/unsaved.ts";
import { controlOf, controlOption, controlOptions } from "./team-control.ts";

interface StepInView extends Record<"controls" | "kinds", Record<string, string>> {
  teams: { control: string; fielders: { id: number; name: string; selected: boolean }[] }[];
  ballAt: Match["ballAt"];
  atHint: string;
  obstacles: string[];
}

/** What the GM's "Step in" panel shows. */
export function stepInView(match: Match): StepInView {
  const teams = TEAM_IDS.map((id) => ({
    ...match.teams[id],
    id,
    control: controlOption(match.teams[id]),
    fielders: lineUp(match, id, "field").map((player) => ({
      id: player,
      name: match.players[player].name,
      selected: player === match.holder,
    })),
  }));
  return {
    teams,
    controls: controlOptions(),
    ballAt: match.ballAt,
    atHint: t("Ball.Gm.atHint", { team: match.teams.a.name }),
    kinds: Object.fromEntries(OBSTACLE_KINDS.map((kind) => [kind, t(`Ball.Obstacle.${kind}`)])),
    obstacles: match.field.obstacles.map(({ kind, at }) =>
      t("Ball.Gm.obstacleAt", { obstacle: t(`Ball.Obstacle.${kind}`), feet: wholeNumber(at) }),
    ),
  };
}

/** Reads the change that one of the panel's forms holds. The rules check its values. */
export function readChange(match: Match, form: HTMLFormElement): MatchChange {
  markAllTaken(form);
  const data = new FormData(form);
  const text = (name: string): string => data.get(name) as string;
  const number = (name: string): number => Number.parseFloat(text(name));
  const { obstacles } = match.field;
  switch (form.dataset.change) {
    case "control":
      return { kind: "control", team: text("team") as TeamId, ...controlOf(text("control")) };
    case "giveBall":
      return { kind: "giveBall", player: number("player"), at: data.has("at") ? number("at") : 0 };
    case "setGoals":
      return { kind: "setGoals", goals: { a: number("a"), b: number("b") } };
    case "setNearby":
      return { kind: "setNearby", nearby: { a: number("a"), b: number("b") } };
    case "skipTime":
      return { kind: "skipTime", minutes: number("minutes") };
    case "addObstacle": {
      const obstacle = { kind: text("kind") as Obstacle["kind"], at: number("at") };
      return { kind: "setObstacles", obstacles: [...obstacles, obstacle] };
    }
    case "removeObstacle":
      return { kind: "setObstacles", obstacles: obstacles.toSpliced(number("place"), 1) };
    default:
      return { kind: "end" };
  }
}
