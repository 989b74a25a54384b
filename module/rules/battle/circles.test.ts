import { expect, test } from "vitest";
import { seededDice } from "../dice.ts";
import { distance } from "../geometry/point.ts";
import { Circles } from "./circles.ts";

test("the circles near a place are found in order, however they have moved", () => {
  const dice = seededDice(1519);
  const circleAt = (place: number): { x: number; y: number; radius: number } => {
    const [x, y, radius] = dice(3, 100);
    return { x: 5 * place + x / 3, y: y / 4, radius: radius > 10 ? radius / 13 : NaN };
  };
  const [circles, copy] = [new Circles(), new Circles()];
  const all = Array.from({ length: 45 }, (_, place) => circleAt(place));
  all.forEach((it, place) => circles.set(place, it, it.radius));
  copy.copy(circles);
  const before = [...all];

  for (let round = 0; round < 90; round++) {
    const place = round % all.length;
    const moved = (all[place] = circleAt(round));
    circles.set(place, moved, moved.radius);
    const [point, inches] = [circleAt((7 * round) % 90), [0, 3, 20, Infinity][round % 4]];
    const isNear = (it: typeof moved): boolean => distance(it, point) <= it.radius + inches;
    expect(circles.within(point, inches, all)).toEqual(all.filter(isNear));
    expect(copy.within(point, inches, before)).toEqual(before.filter(isNear));
  }
});
