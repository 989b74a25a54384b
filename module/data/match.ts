import { MATCH_FIELDS, type Match } from "../rules/ball-game/match.ts";
import { dataSchema, type Schema } from "./fields.ts";

class MatchData extends foundry.abstract.DataModel<Schema> {
  static override defineSchema(): Schema {
    return dataSchema(MATCH_FIELDS);
  }
}

/** Gives a clean copy of a match, or throws an error that names the fields at fault. */
export function validMatch(source: object): Match {
  const match = new MatchData(structuredClone(source)).toObject() as unknown as Match;
  const named = [match.up, match.holder, match.rival, ...match.log.map(({ player }) => player)];
  const stranger = named.find((id) => id !== null && !(id in match.players));
  if (stranger !== undefined) throw new Error(`players: there is no player ${stranger}`);
  return match;
}
