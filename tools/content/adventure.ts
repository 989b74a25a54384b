import type { Language } from "../../module/content/catalogue.ts";
import { contentId } from "../../module/content/content-id.ts";
import type { ScenarioPlan } from "../../module/content/scenario-plan.ts";
import { layoutOf } from "../../module/rules/unit/footprint.ts";
import { SIDE_IDS, type SideId } from "../../module/rules/unit/record.ts";
import { outlineOf } from "../../module/scenario/outline.ts";
import { systemPath } from "../../module/system.ts";
import manifest from "../../system.json";
import { battleStateOf } from "./battle-state.ts";
import { BRIEFING, briefingHtml } from "./briefing.ts";
import {
  actorDocument,
  flagsOf,
  folderDocument,
  SORT_STEP,
  HTML_FORMAT,
  OBSERVER,
  STAMP,
  tokenLook,
  type PackDocument,
} from "./documents.ts";
import { piecesOf, type Piece } from "./pieces.ts";
import { ownOf } from "../../module/rules/terrain/kinds.ts";
import { PIXELS_PER_INCH, type GroundSource, type ScenarioSource } from "./scenario-source.ts";
import { inEveryLanguage } from "./source-files.ts";

const ONLY_ON_ITS_LAYER = 0;

export function mapPath({ key }: ScenarioSource): string {
  return `assets/maps/${key}.svg`;
}

function pixels(inches: number): number {
  return Math.round(inches * PIXELS_PER_INCH);
}

function tokenDocument({ entry, unit }: Piece, language: Language): PackDocument {
  const look = tokenLook(entry, layoutOf(unit), language);
  return {
    _id: unit.id,
    actorId: unit.id,
    // V14 need not make one on demand.
    delta: {},
    ...look,
    x: pixels(unit.x - Number(look.width) / 2),
    y: pixels(unit.y - Number(look.height) / 2),
    rotation: unit.facing,
  };
}

/** Foundry's polygons may have no edge of zero length. */
function polygonPoints(outline: GroundSource["outline"]): number[] {
  const corners = outlineOf(outline).map(({ x, y }) => [pixels(x), pixels(y)]);
  return corners.filter((corner, at) => `${corner}` !== `${corners.at(at - 1)}`).flat();
}

function regionDocument(key: string, ground: GroundSource, language: Language): PackDocument {
  const { name, terrain, own, hold, outline } = ground;
  const behavior = { _id: contentId(key), name: "", type: "terrain", _stats: STAMP };
  return {
    _id: contentId(key),
    name: name[language],
    color: hold ? "#a12a1c" : "#146447",
    shapes: [{ type: "polygon", points: polygonPoints(outline), hole: false }],
    visibility: ONLY_ON_ITS_LAYER,
    behaviors: terrain ? [{ ...behavior, system: { terrain, ...ownOf(own).own } }] : [],
    flags: flagsOf({ name }),
  };
}

function scenarioPlan(source: ScenarioSource): ScenarioPlan {
  const { key, sides, teaches } = source;
  const { battle, units } = battleStateOf(source);
  return {
    key,
    map: systemPath(mapPath(source)),
    teaches,
    sides,
    turnLimit: battle.turnLimit,
    firstShock: battle.firstShock,
    groundToHold: [...battle.groundToHold],
    zones: battle.zones,
    forces: units.map(({ id, side, arrives }) => ({ token: id, side, arrives })),
  };
}

function sceneDocument(source: ScenarioSource, pieces: Piece[], language: Language): PackDocument {
  const { key, name, table, ground } = source;
  const scenario = scenarioPlan(source);
  return {
    _id: contentId(key),
    name: name[language],
    background: { src: scenario.map },
    thumb: scenario.map,
    backgroundColor: "#16191d",
    width: pixels(table.width),
    height: pixels(table.depth),
    padding: 0,
    grid: { ...manifest.grid, size: PIXELS_PER_INCH },
    tokenVision: false,
    fog: { exploration: false },
    journal: contentId(key),
    tokens: pieces.map((piece) => tokenDocument(piece, language)),
    regions: Object.entries(ground).map(([id, piece]) => regionDocument(id, piece, language)),
    flags: flagsOf({ name }, { scenario }),
    _stats: STAMP,
  };
}

function journalDocument(source: ScenarioSource, language: Language): PackDocument {
  const content = inEveryLanguage((other) => briefingHtml(source, other));
  const page = {
    _id: contentId("briefing"),
    name: BRIEFING[language],
    type: "text",
    text: { content: content[language], format: HTML_FORMAT },
    flags: flagsOf({ name: BRIEFING, "text.content": content }),
    _stats: STAMP,
  };
  return {
    _id: contentId(source.key),
    name: source.name[language],
    pages: [page],
    ownership: { default: OBSERVER },
    flags: flagsOf({ name: source.name }),
    _stats: STAMP,
  };
}

/** A scene, its briefing, and an actor for each of its tokens. */
export function adventureDocument(source: ScenarioSource, language: Language): PackDocument {
  const pieces = piecesOf(source);
  const folder = folderDocument(source, "Actor", language);
  // The army builder takes a folder of actors for an army.
  const army = (side: SideId): PackDocument => ({
    ...folderDocument({ key: `army${side}`, name: source.sides[side].name }, "Actor", language),
    folder: folder._id,
  });
  return {
    _id: contentId(source.key),
    name: source.name[language],
    img: systemPath(mapPath(source)),
    caption: source.summary[language],
    description: briefingHtml(source, language),
    folders: [folder, ...SIDE_IDS.map(army)],
    actors: pieces.map(({ entry, unit }, index) => ({
      ...actorDocument(entry, language, layoutOf(unit)),
      folder: (unit.side ? army(unit.side) : folder)._id,
      sort: (index + 1) * SORT_STEP,
    })),
    scenes: [sceneDocument(source, pieces, language)],
    journal: [journalDocument(source, language)],
    items: [],
    combats: [],
    cards: [],
    playlists: [],
    tables: [],
    macros: [],
    _stats: STAMP,
  };
}
