import type { BattleState } from "../rules/battle/state.ts";
import { inPaintingOrder, paintPiece } from "./paint-piece.ts";
import { paintOpenGround, pictureOf, type Scenery } from "./paint-table.ts";
import { paintedGround, pieceOf } from "./pieces.ts";
import { paintBorder } from "./scenery.ts";

/** A whole table as one SVG picture. The canvas paints the same parts one at a time. */
export function paintMap(state: BattleState, scenery: Scenery, pixelsPerInch: number): string {
  const { width, depth } = state.table;
  const pieces = inPaintingOrder(paintedGround(state.ground, state.battle.zones).map(pieceOf));
  const paint = [
    paintOpenGround({ width, depth }, scenery),
    ...pieces.map((piece, index) => paintPiece(piece, `piece${index}`)),
    paintBorder({ width, depth }),
  ];
  return pictureOf(paint.join("\n"), { x: 0, y: 0, width, depth }, pixelsPerInch);
}
