import { expect, test } from "vitest";
import { covered, placeBeside } from "./tip-place.ts";

const ROOM = { left: 96, top: 8, right: 1010, bottom: 700 };
const at = (x, y, width = 90, height = 40) => ({
  left: x,
  top: y,
  right: x + width,
  bottom: y + height,
});

test("a tip stays in the free space, and covers neither a unit nor its target", () => {
  for (let x = 100; x < 900; x += 70) {
    for (let y = 150; y < 650; y += 60) {
      for (const aside of [-160, 0, 160]) {
        const subjects = [at(x + aside, y - 140), at(x, y)];
        const corner = placeBeside({ width: 400, height: 280 }, subjects, ROOM);
        const tip = at(corner.x, corner.y, 400, 280);
        expect(covered(tip, subjects), `${x}, ${y}, ${aside}`).toBe(0);
        expect(covered(tip, [ROOM])).toBe(400 * 280);
      }
    }
  }
});
