import { playLine } from "../../chat/ball-game/commentary.ts";
import { t } from "../../i18n.ts";
import { choices, isResting, type Choice } from "../../rules/ball-game/choices.ts";
import { teamUp, type Match } from "../../rules/ball-game/match.ts";
import { controls, mayOrder, type Sender } from "../../rules/ball-game/rights.ts";
import type { HouseRules } from "../../rules/house-rules/house-rules.ts";
import { chanceText } from "./chance-text.ts";

function button(match: Match, { action, player, chance, goalChance, tests }: Choice) {
  const label = t(`Ball.Action.${action}`);
  const targets = tests.map(({ target }) => target).join(" · ");
  const hints = [
    tests.length > 0 && t("Ball.Action.needs", { targets }),
    goalChance !== undefined && t("Ball.Action.scores", { chance: chanceText(goalChance) }),
  ];
  const shown = action === "holdBack" ? "" : chanceText(chance);
  return {
    action,
    player,
    label,
    chance: shown,
    hint: hints.filter(Boolean).join(t("Card.comma")),
    name: t("Ball.Action.by", { player: match.players[player].name, action: label, chance: shown }),
  };
}

export function caption(match: Match, house: HouseRules): string {
  if (match.phase === "over") return playLine(match, match.log.at(-1)!).text;
  if (isResting(match, house)) return t("Ball.Phase.night");
  return t(`Ball.Phase.${match.phase}`, { player: match.players[match.up].name });
}

interface ChoicePanel extends Record<"team" | "playOn" | "waiting", string | false> {
  buttons: ReturnType<typeof button>[];
  teammates: { name: string; buttons: ChoicePanel["buttons"] }[];
}

/** The buttons of this user's players, the one whose turn it is first. */
export function choicePanel(match: Match, viewer: Sender, house: HouseRules): ChoicePanel {
  const mine = choices(match, house).filter(({ player }) => controls(viewer, match, player));
  const buttonsOf = (id: number) =>
    mine.filter(({ player }) => player === id).map((choice) => button(match, choice));

  // Of fifty players who share an actor, one is enough to offer.
  const byActor = new Map<string, number>();
  for (const { player } of mine) {
    const { actorId } = match.players[player];
    if (!byActor.has(actorId)) byActor.set(actorId, player);
  }
  const playing = match.phase !== "over";
  const resting = isResting(match, house);
  const mayPlayOn = playing && mayOrder(viewer, match, { kind: "playOn" }, house);
  return {
    team: playing && !resting && teamUp(match),
    buttons: buttonsOf(match.up),
    teammates: [...byActor.values()]
      .filter((id) => id !== match.up)
      .map((id) => ({ name: match.players[id].name, buttons: buttonsOf(id) })),
    playOn: mayPlayOn && t(resting ? "Ball.Action.dawn" : "Ball.Action.playOn"),
    waiting:
      playing &&
      !resting &&
      !mayPlayOn &&
      mine.length === 0 &&
      t("Ball.Board.waiting", { player: match.players[match.up].name }),
  };
}
