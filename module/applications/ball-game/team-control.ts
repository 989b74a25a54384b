import { t } from "../../i18n.ts";
import type { Team } from "../../rules/ball-game/match.ts";

type Control = Pick<Team, "coach" | "computer">;

const COMPUTER = "computer";
const OWNERS = "owners";

/** The options of a "Played by" list. */
export function controlOptions(): Record<string, string> {
  const coaches = game.users!.filter((user) => !user.isGM).map((user) => [user.id, user.name]);
  return {
    [OWNERS]: t("Ball.Control.owners"),
    ...Object.fromEntries(coaches),
    [COMPUTER]: t("Ball.Control.computer"),
  };
}

export function controlOption({ coach, computer }: Control): string {
  return computer ? COMPUTER : (coach ?? OWNERS);
}

export function controlOf(option: string): Control {
  const computer = option === COMPUTER;
  return { computer, coach: computer || option === OWNERS ? null : option };
}
