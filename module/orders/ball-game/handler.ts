import { athleticsOf } from "../../data/athletics.ts";
import { validMatch } from "../../data/match.ts";
import { setupOf } from "../../data/match-roster.ts";
import { t } from "../../i18n.ts";
import { CHECK_DIE } from "../../rules/ball-game/check.ts";
import type { Match, MatchEvent } from "../../rules/ball-game/match.ts";
import {
  applyMatchOrder,
  isHighlight,
  startMatch,
  type MatchResult,
} from "../../rules/ball-game/match-orders.ts";
import { refuse, type MatchRefusal } from "../../rules/ball-game/refusal.ts";
import { mayOrder } from "../../rules/ball-game/rights.ts";
import type { Dice } from "../../rules/dice.ts";
import { settingEdit, updateEdit, type Edit } from "../queue/edits.ts";
import type { RequestHandler } from "../queue/kinds.ts";
import { currentRules } from "../rules-setting.ts";
import { currentMatch, senderOf } from "./current-match.ts";
import { MATCH_SETTING } from "./match-setting.ts";
import { readRequest, type MatchRequest } from "../../rules/ball-game/requests.ts";

/** A card shows an order's highlights and this many of its last events. */
const CARD_EVENTS = 6;

/** What a card keeps, so that it can still be read after the match has been replaced. */
export interface MatchCard {
  rules: Match["rules"];
  teams: Record<"a" | "b", { name: string }>;
  /** Only the players that its events name. */
  players: Record<number, { name: string }>;
  events: MatchEvent[];
  omitted: number;
  /** The games won, on the last card of a court match. */
  games?: Record<"a" | "b", number>;
}

function decide(request: MatchRequest, user: UserDoc, dice: Dice): MatchResult | MatchRefusal {
  const house = currentRules();
  if (request.kind === "begin") {
    if (!user.isGM) return refuse("notYours");
    const setup = setupOf(request.plan);
    return "reason" in setup ? setup : startMatch(foundry.utils.randomID(), setup, dice, house);
  }
  const match = currentMatch();
  if (!match) return refuse("noMatch");
  if (match.id !== request.match || match.revision !== request.revision) return refuse("stale");
  if (!mayOrder(senderOf(user), match, request.order, house)) return refuse("notYours");
  return applyMatchOrder(match, request.order, dice, house);
}

/** court.ring: each shot through the ring adds to its maker's fame. */
function fameEdits({ match, events }: MatchResult): Edit[] {
  const makers = events.flatMap(({ kind, player }) =>
    kind === "ring" ? [match.players[player!].actorId] : [],
  );
  return [...new Set(makers)].flatMap((id) => {
    const actor = game.actors!.get(id);
    const athletics = athleticsOf(actor);
    if (!actor || !athletics) return [];
    const fame = athletics.fame + makers.filter((maker) => maker === id).length;
    return [updateEdit(actor, { "system.athletics.fame": fame })];
  });
}

function cardOf({ match, events }: MatchResult): MatchCard {
  const shown = events.filter(
    (event, at) => isHighlight(event) || events.length - at <= CARD_EVENTS,
  );
  const named = shown.flatMap(({ player }) => (player === null ? [] : [player]));
  const { a, b } = match.teams;
  return {
    rules: match.rules,
    teams: { a: { name: a.name }, b: { name: b.name } },
    players: Object.fromEntries(named.map((id) => [id, { name: match.players[id].name }])),
    events: shown,
    omitted: events.length - shown.length,
    ...(match.rules === "court" && match.phase === "over" && { games: { a: a.games, b: b.games } }),
  };
}

export const handler: RequestHandler = (payload, { sender, dice }) => {
  if (game.paused && !sender.isGM) return { fault: "paused" };
  const request = readRequest(payload);
  const result = "reason" in request ? request : decide(request, sender, dice);
  if ("reason" in result) return { refusal: result };

  const data = cardOf(result);
  const results = data.events.flatMap(({ checks }) => checks.map(({ roll }) => roll));
  const { a, b } = result.match.teams;
  const card = {
    kind: "ball",
    data,
    speaker: t("Ball.title"),
    summary: `${a.name} ${data.games?.a ?? a.goals}–${data.games?.b ?? b.goals} ${b.name}`,
    dice: results.length > 0 ? [{ faces: CHECK_DIE, results }] : [],
  };
  const stored = settingEdit(MATCH_SETTING, { match: validMatch(result.match) });
  return { edits: [stored, ...fameEdits(result)], cards: [card], scope: MATCH_SETTING };
};
