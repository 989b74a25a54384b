import { expect, test } from "vitest";
import { guessHomes, guessSides, type Candidate } from "./side-guesses.ts";

function at(x: number, y: number, more: Partial<Candidate> = {}): Candidate {
  return { x, y, side: null, hasPlayer: false, isFriendly: false, maztican: true, ...more };
}

test("tokens alike in all else part at the widest lane, however unequal the armies", () => {
  const tokens = [at(5, 30), at(15, 28), at(25, 31), at(30, 27), at(20, 4)];
  const sides = guessSides(tokens);
  expect(sides).toEqual(["a", "a", "a", "a", "b"]);
  expect(guessHomes(tokens, sides)).toEqual({ a: "south", b: "north" });
});

test("armies side by side are at home in the west and the east", () => {
  const tokens = [at(40, 10), at(4, 12), at(5, 20), at(42, 22)];
  const sides = guessSides(tokens);
  expect(sides).toEqual(["b", "a", "a", "b"]);
  expect(guessHomes(tokens, sides)).toEqual({ a: "west", b: "east" });
});

test("a deployed side counts above a player's ownership, and that above a people", () => {
  const tokens = [
    at(0, 0, { maztican: false, hasPlayer: true }),
    at(1, 0),
    at(2, 0, { hasPlayer: true, side: "b" }),
  ];
  expect(guessSides(tokens)).toEqual(["a", "b", "b"]);
});

test("Mazticans stand against foreigners wherever they are", () => {
  const tokens = [at(0, 0), at(1, 0, { maztican: false }), at(0, 30)];
  expect(guessSides(tokens)).toEqual(["a", "b", "a"]);
});

test("an empty scene still has two different home edges", () => {
  expect(guessHomes([], guessSides([]))).toEqual({ a: "south", b: "north" });
});
