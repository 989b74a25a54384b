import { CHECKED_STATS } from "../rules/ball-game/check.ts";
import {
  EVENT_KINDS,
  OBSTACLE_KINDS,
  PHASES,
  POSTS,
  RULE_SETS,
  STAKES,
  TEAM_IDS,
  type Match,
} from "../rules/ball-game/match.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

type Schema = foundry.data.fields.DataSchema;

const integer = () => new NumberField({ required: true, nullable: false, integer: true });
const playerOrNone = () => new NumberField({ required: true, nullable: true, integer: true });
const text = () => new StringField({ required: true, blank: true });
const flag = () => new BooleanField();
const list = (schema: Schema) => new ArrayField(new SchemaField(schema));

function oneOf(choices: readonly string[], nullable = false) {
  return new StringField({ required: true, nullable, choices: [...choices] });
}

function integers(...names: string[]): Schema {
  return Object.fromEntries(names.map((name) => [name, integer()]));
}

function team() {
  return new SchemaField({
    name: text(),
    coach: new StringField({ required: true, nullable: true }),
    computer: flag(),
    ringDeclined: flag(),
    ...integers("goals", "games", "possessions", "ringTries", "nearby"),
  });
}

function players() {
  return list({
    actorId: text(),
    name: text(),
    team: oneOf(TEAM_IDS),
    post: oneOf(POSTS),
    ...integers("copy", "strength", "dexterity", "wisdom", "rating", "movement"),
  });
}

function log() {
  return list({
    kind: oneOf(EVENT_KINDS),
    team: oneOf(TEAM_IDS, true),
    player: playerOrNone(),
    checks: list({
      stat: oneOf(CHECKED_STATS),
      halved: flag(),
      ...integers("score", "modifier", "target", "roll"),
    }),
    goals: new SchemaField(integers(...TEAM_IDS)),
    ...integers("serial", "amount", "ballAt", "clock"),
  });
}

/** The stored shape of a Ball Game match. */
class MatchData extends foundry.abstract.DataModel<Schema> {
  static override defineSchema(): Schema {
    return {
      id: text(),
      rules: oneOf(RULE_SETS),
      stakes: new SchemaField({ kind: oneOf(STAKES), lifeAndDeath: flag(), note: text() }),
      teams: new SchemaField({ a: team(), b: team() }),
      players: players(),
      phase: oneOf(PHASES),
      holder: playerOrNone(),
      rival: playerOrNone(),
      rivalPassed: flag(),
      committed: flag(),
      field: new SchemaField({
        ...integers("feet", "goalsToWin"),
        obstacles: list({ kind: oneOf(OBSTACLE_KINDS), at: integer() }),
      }),
      winner: oneOf(TEAM_IDS, true),
      log: log(),
      ...integers("revision", "up", "rally", "stealsTried", "ballAt", "clock"),
      ...integers("eventCount", "freshEvents"),
    };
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
