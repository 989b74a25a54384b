import { knights, troop, warGame } from "./war-game.ts";

/** A unit with a lone knight at each of `count` places round it, up to twelve. */
export function beset(count, options = {}) {
  const places = [
    ...[48.5, 49.5, 50.5, 51.5].map((x) => [x, 50, 0]),
    ...[50.5, 51.5, 52.5].flatMap((y) => [
      [52, y, 90],
      [48, y, 270],
    ]),
    ...[49.5, 50.5].map((x) => [x, 56, 180]),
  ];
  const lone = places
    .slice(0, count)
    .map(([x, y, facing], index) => knights(`b${index}`, x, y, { figures: 1, hits: 1, facing }));
  return warGame("melee", [troop("a", 50, 50, { figures: 24, attack: "8", ...options }), ...lone]);
}
