import manifest from "../../system.json";
import type { BattleState, Ground } from "../rules/battle/state.ts";
import { ringsContain } from "../rules/geometry/shape.ts";
import { postingOf } from "../rules/turn/postings.ts";
import { layoutOf } from "../rules/unit/footprint.ts";
import { SIDE_IDS, type SideId } from "../rules/unit/record.ts";
import type { Unit } from "../rules/unit/unit.ts";
import type { Scenario } from "../scenario/schema.ts";
import { BRIEFING, briefingHtml } from "./briefing.ts";
import type { Language, LocalizedText } from "./catalogue.ts";
import { contentId } from "./content-id.ts";
import {
  flagsOf,
  folderDocument,
  HTML_FORMAT,
  OBSERVER,
  SORT_STEP,
  STAMP,
  tokenLook,
  type PackDocument,
} from "./documents.ts";
import { battleTermsOf, type ScenarioPlan } from "./scenario-plan.ts";

/** Quarters of an inch fall on whole pixels, and a 48" map stays inside a 4096-pixel texture. */
export const PIXELS_PER_INCH = 64;

const ONLY_ON_ITS_LAYER = 0;

/** One unit's actor, and what its token shows. */
export interface Piece {
  name: LocalizedText;
  img: string;
  actor: object;
}

/** A scenario that is ready to become documents. */
interface Staging {
  scenario: Scenario & { key: string; name: LocalizedText };
  /** Its opening, with ids that documents can have. */
  state: BattleState;
  /** One for each of the state's units. */
  pieces: Piece[];
  /** The scene's picture, or empty. */
  map: string;
}

function pixels(inches: number): number {
  return Math.round(inches * PIXELS_PER_INCH);
}

function tokenDocument(unit: Unit, piece: Piece, language: Language): PackDocument {
  const look = tokenLook(piece, layoutOf(unit), language);
  const centre = { x: unit.x * PIXELS_PER_INCH, y: unit.y * PIXELS_PER_INCH };
  return {
    _id: unit.id,
    actorId: unit.id,
    // V14 need not make one on demand.
    delta: {},
    ...look,
    x: pixels(unit.x - Number(look.width) / 2),
    y: pixels(unit.y - Number(look.height) / 2),
    rotation: unit.facing,
    flags: flagsOf({ name: piece.name }, { centre }),
  };
}

/** Foundry's polygons may have no edge of zero length, and a hole cuts only those before it. */
function polygonsOf({ rings }: Ground): object[] {
  const fine = (inches: number): number => pixels(inches * 100) / 100;
  const polygons = rings.map((ring) => {
    const corners = ring.map(({ x, y }) => [fine(x), fine(y)]);
    return {
      points: corners.filter((corner, at) => `${corner}` !== `${corners.at(at - 1)}`).flat(),
      depth: rings.filter((other) => other !== ring && ringsContain([other], ring[0])).length,
    };
  });
  return polygons
    .filter(({ points }) => points.length >= 6)
    .sort((a, b) => a.depth - b.depth)
    .map(({ points, depth }) => ({ type: "polygon", points, hole: depth % 2 === 1 }));
}

function regionDocument(
  ground: Ground,
  { name, hold }: Scenario["ground"][string],
  language: Language,
): PackDocument {
  const { id, terrain, own } = ground;
  const behavior = { _id: id, name: "", type: "terrain", _stats: STAMP };
  return {
    _id: id,
    name: name?.[language] ?? ground.name,
    color: hold ? "#a12a1c" : "#146447",
    shapes: polygonsOf(ground),
    visibility: ONLY_ON_ITS_LAYER,
    behaviors: terrain ? [{ ...behavior, system: { terrain, ...own } }] : [],
    flags: flagsOf({ name: name ?? undefined }),
  };
}

function planFor({ scenario, state, map }: Staging): ScenarioPlan {
  const { key, sides, teaches, summary = null, briefing = null } = scenario;
  const forces = state.units.map((unit) => {
    const { id, side, arrives, command } = unit;
    return { token: id, side, arrives, command, ...postingOf(unit, state.units) };
  });
  const commandNames = Object.values(scenario.commands).flatMap(({ name }) => name ?? []);
  return {
    ...battleTermsOf(state.battle),
    key,
    map,
    teaches,
    sides,
    summary,
    briefing,
    forces,
    commandNames,
  };
}

function sceneDocument(staging: Staging, id: string, language: Language): PackDocument {
  const { scenario, state, pieces, map } = staging;
  const { name, table, scenery, picture } = scenario;
  const ground = Object.values(scenario.ground);
  return {
    _id: id,
    name: name[language],
    ...(map && { thumb: map }),
    ...(picture && { background: { src: picture } }),
    backgroundColor: "#16191d",
    width: pixels(table.width),
    height: pixels(table.depth),
    padding: 0,
    grid: { ...manifest.grid, size: PIXELS_PER_INCH },
    tokenVision: false,
    fog: { exploration: false },
    journal: id,
    tokens: state.units.map((unit, at) => tokenDocument(unit, pieces[at], language)),
    regions: state.ground.map((piece, at) => regionDocument(piece, ground[at], language)),
    flags: flagsOf({ name }, { scenario: planFor(staging), scenery }),
    _stats: STAMP,
  };
}

function journalDocument(staging: Staging, id: string, language: Language): PackDocument {
  const { scenario } = staging;
  const content = { en: briefingHtml(staging, "en"), cn: briefingHtml(staging, "cn") };
  const page = {
    _id: contentId("briefing"),
    name: BRIEFING[language],
    type: "text",
    text: { content: content[language], format: HTML_FORMAT },
    flags: flagsOf({ name: BRIEFING, "text.content": content }),
    _stats: STAMP,
  };
  return {
    _id: id,
    name: scenario.name[language],
    pages: [page],
    ownership: { default: OBSERVER },
    flags: flagsOf({ name: scenario.name }),
    _stats: STAMP,
  };
}

type Documents = Record<"folders" | "actors" | "scenes" | "journal", PackDocument[]>;

/** A scene, its briefing, and an actor for each of its tokens. `key` gives their ids. */
export function scenarioDocuments(staging: Staging, key: string, language: Language): Documents {
  const { scenario, state, pieces } = staging;
  const folder = folderDocument({ key, name: scenario.name }, "Actor", language);
  // The army builder takes a folder of actors for an army.
  const army = (side: SideId): PackDocument => ({
    ...folderDocument({ key: `army${side}`, name: scenario.sides[side].name }, "Actor", language),
    folder: folder._id,
  });
  return {
    folders: [folder, ...SIDE_IDS.map(army)],
    actors: state.units.map((unit, at) => ({
      ...pieces[at].actor,
      _id: unit.id,
      folder: (unit.side ? army(unit.side) : folder)._id,
      sort: (at + 1) * SORT_STEP,
    })),
    scenes: [sceneDocument(staging, folder._id, language)],
    journal: [journalDocument(staging, folder._id, language)],
  };
}
