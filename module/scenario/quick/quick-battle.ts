import * as v from "valibot";
import cn from "../../../lang/cn/quick-battle.json";
import cnSheets from "../../../lang/cn/sheets.json";
import en from "../../../lang/en/quick-battle.json";
import type { LocalizedText } from "../../content/catalogue.ts";
import { pick, seededChance, short, type Chance } from "../../painter/brush.ts";
import { deploy } from "../../rules/army/deployment.ts";
import { whole } from "../../rules/battle/order-fields.ts";
import { corners, type Size } from "../../rules/geometry/rect.ts";
import { fillGaps } from "../../rules/sentence.ts";
import { footprint } from "../../rules/unit/footprint.ts";
import { isHero } from "../../rules/unit/profile.ts";
import { otherSide, SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { newUnit } from "../../rules/unit/unit.ts";
import type { Compendium } from "../forces.ts";
import { tableOf } from "../opening.ts";
import type { Place } from "../outline.ts";
import { errorOf } from "../scenario-error.ts";
import { SCENARIO_FORMAT, type scenarioSchema } from "../schema.ts";
import { chooseArmy, peoplesOf, type Recruit } from "./choose-army.ts";
import { LANDSCAPES, type Landscape } from "./landscapes.ts";
import { layTable } from "./lay-table.ts";

export const QUICK_TERMS = {
  points: { min: 500, max: 10_000, initial: 1000 },
  seed: { min: 0, max: 2 ** 32 - 1, initial: 1 },
};

export interface QuickBattleTerms {
  /** Each side's people, as in its troops' profiles. */
  a?: string;
  b?: string;
  /** Of each army. */
  points?: number;
  landscape?: Landscape;
  seed?: number;
}

type ScenarioFile = v.InferInput<typeof scenarioSchema>;

type Words = typeof en.MAZTICA.QuickBattle;
type Armies = Record<SideId, Recruit[]>;

const HOMES = { a: "south", b: "north" } as const;
const TURNS = 8;
/** Inches between an army's front and the end of its zone. */
const STANDOFF = 1.5;
const GOALS = ["hold", "break", "leaders"] as const;

function text(of: (words: Words) => string, values: Record<string, LocalizedText> = {}) {
  const say = (words: Words, language: keyof LocalizedText): string =>
    fillGaps(of(words), (gap) => values[gap][language]);
  return { en: say(en.MAZTICA.QuickBattle, "en"), cn: say(cn.MAZTICA.QuickBattle, "cn") };
}

/** A people's name in each language; one that has no translation keeps its own. */
function peopleName(people: string): LocalizedText {
  const known: Record<string, string | undefined> = cnSheets.MAZTICA.Sheet.Peoples;
  return { en: people, cn: known[people] ?? people };
}

/** Two units of one troop are numbered, or no card could tell them apart. */
function numberedName(army: Recruit[], at: number, name: LocalizedText): { name?: LocalizedText } {
  const alike = army.flatMap(({ troop }, place) => (troop === army[at].troop ? place : []));
  const number = alike.indexOf(at) + 1;
  return alike.length > 1
    ? { name: { en: `${name.en} ${number}`, cn: `${name.cn} ${number}` } }
    : {};
}

/** With the defaults filled in. A bad term throws a ScenarioError. */
export function completedTerms(
  terms: QuickBattleTerms,
  compendium: Pick<Compendium, "troops">,
): Required<QuickBattleTerms> {
  const peoples = peoplesOf(compendium);
  const term = ({ min, max, initial }: typeof QUICK_TERMS.seed) =>
    v.optional(whole(min, max), initial);
  const schema = v.strictObject({
    a: v.optional(v.picklist(peoples), peoples[0]),
    b: v.optional(v.picklist(peoples), peoples[1] ?? peoples[0]),
    points: term(QUICK_TERMS.points),
    landscape: v.optional(v.picklist(Object.keys(LANDSCAPES) as Landscape[]), "plain"),
    seed: term(QUICK_TERMS.seed),
  });
  const result = v.safeParse(schema, terms, { abortEarly: true });
  if (!result.success) throw errorOf(result.issues[0]);
  return result.output;
}

/** Where each unit stands, if the army fits in its third of the table. */
function drawUp(army: Recruit[], side: SideId, size: Size): Place[] | undefined {
  const units = army.map((profile, at) => newUnit({ id: `${at}`, name: "", profile }));
  const placed = deploy(units, "north", { table: tableOf(size), ground: [], units: [] });
  if (!placed) return undefined;
  const front = Math.max(...placed.flatMap((unit) => corners(footprint(unit))).map(({ y }) => y));
  const room = size.depth / 3 - front;
  if (room < 0.5) return undefined;
  const advance = Math.max(0, room - STANDOFF);
  return placed.map(({ x, y }) =>
    HOMES[side] === "north"
      ? [short(x), short(y + advance)]
      : [short(size.width - x), short(size.depth - y - advance)],
  );
}

/** The smallest table on which both armies fit. */
function tableFor(armies: Armies): { table: Size; places: Record<SideId, Place[]> } {
  for (let step = 0; ; step++) {
    const table = { width: 48 + 12 * step, depth: 36 + 6 * step };
    const [a, b] = SIDE_IDS.map((side) => drawUp(armies[side], side, table));
    if (a && b) return { table, places: { a, b } };
  }
}

function sceneryFor({ width, depth }: Size, chance: Chance): ScenarioFile["scenery"] {
  const twins = ([x, y]: Place): Place[] => [
    [short(x), short(y)],
    [short(width - x), short(depth - y)],
  ];
  const [ends, bends] = [0, 0.25].map((y) => twins([width * chance(0.4, 0.6), depth * y]));
  const facing = Math.round(chance(-12, 12));
  return {
    compass: [width - 2.7, 2.7],
    roads: [[ends[0], bends[0], [width / 2, depth / 2], bends[1], ends[1]]],
    fields: twins([3.6, 2.8]).map((at) => ({ at, size: [4.4, 2.75], facing })),
  };
}

/** The scenario file of a fair table, two legal armies and an objective. The same terms give the same file. */
export function generateBattle(
  terms: QuickBattleTerms,
  compendium: Pick<Compendium, "troops">,
): ScenarioFile {
  const { points, landscape, seed, ...peoples } = completedTerms(terms, compendium);
  // Each part has chances of its own, so that another landscape keeps the armies.
  const chance = (part: number): Chance => seededChance(seed ^ (part << 29));
  const [a, b] = SIDE_IDS.map((side, at) =>
    chooseArmy(compendium, peoples[side], points, chance(at)),
  );
  const armies = { a, b };
  const { table, places } = tableFor(armies);
  const leaderOf = (side: SideId): number => armies[side].findIndex(isHero);
  const isLed = SIDE_IDS.every((side) => leaderOf(side) >= 0);
  const goal = pick(isLed ? GOALS : GOALS.slice(0, -1), chance(2));
  const nameOf = (side: SideId): LocalizedText => {
    const people = peopleName(peoples[side]);
    return peoples.a === peoples.b ? text((words) => words.rival[side], { people }) : people;
  };
  const place = text((words) => words.place[LANDSCAPES[landscape].centre]);
  const summary = text((words) => words.goal[goal], { place });
  const ground = layTable(landscape, table, chance(3)).map((plot, at) => {
    const name = text((words) => words.place[plot.terrain as keyof Words["place"]] ?? "");
    return at ? [`ground${at}x`, { name, ...plot }] : ["centre", { name: place, ...plot }];
  });
  const hold = { kind: "hold", ground: "centre" } as const;
  const kills = SIDE_IDS.map((side) => {
    return { kind: "kill", side, unit: `leader${otherSide(side)}` } as const;
  });
  const objectives = {
    hold: [hold],
    break: [hold, { kind: "break", share: 50, wins: true } as const],
    leaders: [hold, ...kills],
  };
  return {
    format: SCENARIO_FORMAT,
    name: text((words) => words.name, {
      landscape: text((words) => words.landscapes[landscape]),
      seed: text(() => String(seed)),
    }),
    summary,
    table,
    turnLimit: TURNS,
    sides: { a: { name: nameOf("a"), home: HOMES.a }, b: { name: nameOf("b"), home: HOMES.b } },
    ground: Object.fromEntries(ground),
    scenery: sceneryFor(table, chance(3)),
    objectives: objectives[goal],
    units: SIDE_IDS.flatMap((side) =>
      armies[side].map(({ troop, figures }, at) => ({
        ...(at === leaderOf(side) && { id: `leader${side}` }),
        ...numberedName(armies[side], at, compendium.troops[troop].name),
        side,
        troop,
        figures,
        at: places[side][at],
      })),
    ),
  };
}
