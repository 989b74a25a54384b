import { MutableBoard } from "../../module/rules/battle/board.ts";
import { newBattle, TERRAINS } from "../../module/rules/battle/state.ts";
import { widestFrontage } from "../../module/rules/formation/formations.ts";
import { along, heading } from "../../module/rules/geometry/point.ts";
import { inNearestRoom } from "../../module/rules/movement/room.ts";
import { DEFAULT_RULES } from "../../module/rules/house-rules/house-rules.ts";
import { ARQUEBUSES, BOWS, building, hero, knights, SIDES, SPELLS, troop } from "./war-game.ts";

const LEVY = { training: "irregular", formation: "irregular", ml: 10, points: 4 };
const FOREIGN = { maztican: false, people: "foreigner", armor: 7, ml: 13, points: 12 };
const { cone, fireball, bolt, arrowflight, water, ambush, pestilence } = SPELLS;

export const TROOPS = [
  [troop, { attack: "8", ml: 12, points: 8 }],
  [troop, { weapon: "spear", points: 7, hates: "foreigner" }],
  [troop, { ...BOWS, points: 9 }],
  [troop, { ...BOWS, formation: "skirmish", missile: "sling", points: 7 }],
  [troop, LEVY],
  [troop, { ...LEVY, traits: ["chaotic"] }],
  [troop, { ...FOREIGN, ...ARQUEBUSES }],
  [troop, { ...FOREIGN, weapon: "pike", traits: ["largeShields"] }],
  [troop, { ...FOREIGN, traits: ["undead"] }],
  [
    troop,
    {
      ...FOREIGN,
      figures: 6,
      hits: 3,
      points: 30,
      move: 18,
      attack: "8",
      chargeAttack: "10",
      traits: ["cavalry"],
      base: { width: 1, depth: 2 },
    },
  ],
  [knights, { figures: 6, points: 30 }],
  [knights, { figures: 6, points: 30, knighthood: "eagle" }],
];

export const HEROES = [
  { attack: "12", armor: 6, command: 10, hits: 5, points: 50 },
  { ...FOREIGN, points: 60, spells: [cone, fireball, bolt] },
  { ...FOREIGN, points: 40, calling: "cleric", command: 12 },
  { points: 40, spells: [arrowflight, water] },
  { points: 40, spells: [ambush, pestilence] },
];

/** A seeded battle on a table of 48" by 36". With `mirrored`, the two halves are alike. */
export function randomBattle(dice, { mirrored = false, turnLimit = 8 } = {}) {
  const upTo = (most) => dice(1, most)[0];
  const oneOf = (items) => items[upTo(items.length) - 1];
  const jitter = (span) => (upTo(1000) / 1000 - 0.5) * span;
  const opposite = ({ x, y }) => ({ x: 48 - x, y: 36 - y });

  const drawn = Array.from({ length: upTo(3) }, () => {
    const centre = { x: 24 + jitter(40), y: 18 + jitter(14) };
    const ring = [0, 1, 2, 3, 4].map((corner) =>
      along(centre, heading(corner * 72 + jitter(30)), 3 + jitter(2)),
    );
    return { name: "", terrain: oneOf(TERRAINS), rings: [ring] };
  });
  const copies = mirrored
    ? drawn.map((each) => ({ ...each, rings: [each.rings[0].map(opposite)] }))
    : [];
  const ground = [...drawn, ...copies].map((each, index) => ({ ...each, id: `ground${index}` }));
  const groundToHold = !mirrored && upTo(3) === 1 ? ["ground0"] : [];
  const battle = newBattle({ sides: SIDES, turnLimit, firstShock: upTo(2) === 1, groundToHold });
  const table = { x: 24, y: 18, facing: 0, width: 48, depth: 36 };
  const board = new MutableBoard({
    battle,
    rules: DEFAULT_RULES,
    table,
    ground,
    areas: [],
    units: [],
  });

  const army = () => {
    const count = 3 + upTo(3);
    const troops = Array.from({ length: count }, (_, index) => {
      const [make, options] = oneOf(TROOPS);
      const unit = make(`a${index}`, (48 * (index + 0.5)) / count, 27 + jitter(3), {
        figures: 8 + upTo(16),
        ...options,
      });
      return { ...unit, frontage: Math.min(3 + upTo(3), widestFrontage(unit, unit.formation)) };
    });
    const heroes = Array.from({ length: upTo(2) }, (_, index) =>
      hero(`aHero${index}`, 24 + jitter(30), 33, oneOf(HEROES)),
    );
    return [...troops, ...heroes];
  };
  const place = (unit) =>
    board.put(inNearestRoom(board, { ...unit, facing: unit.facing + (mirrored ? 0 : jitter(20)) }));
  const southern = army().map(place);
  for (const unit of mirrored ? southern : army()) {
    place({
      ...unit,
      ...opposite(unit),
      id: `b${unit.id.slice(1)}`,
      side: "b",
      facing: unit.facing - 180,
    });
  }
  for (let index = mirrored ? 0 : upTo(3) - 1; index > 0; index--) {
    place(building(`house${index}`, 24 + jitter(40), 19 + jitter(8), oneOf(["hut", "adobeHouse"])));
  }
  return board.state();
}
