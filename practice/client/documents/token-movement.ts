import { Hooks } from "../hooks.ts";
import { type Data, randomID } from "../utils.ts";
import type { TokenDocument } from "./token.ts";

/** A change of any of these is a movement; a turn alone is not. */
const MOVEMENT_FIELDS = ["x", "y", "elevation", "width", "height", "shape"] as const;

type Position = Record<(typeof MOVEMENT_FIELDS)[number], number>;

export interface MovementRequest {
  waypoints?: Data[];
  method?: string;
  autoRotate?: boolean;
  showRuler?: boolean;
}

/** The cleaned position that `step` leads to; a token's centre cannot leave its scene. */
function positionAfter(token: TokenDocument, from: Data, step: Data): Position {
  const clean = (name: string): unknown =>
    token.schema.fields[name].clean(step[name] ?? from[name]);
  const position = Object.fromEntries(MOVEMENT_FIELDS.map((n) => [n, clean(n)])) as Position;
  const size = token.getSize(position);
  const scene = token.parent!.dimensions;
  const within = (start: number, length: number, limit: number): number =>
    Math.round(Math.min(Math.max(start, -length / 2), limit - length / 2));
  position.x = within(position.x, size.width, scene.width);
  position.y = within(position.y, size.height, scene.height);
  return position;
}

function section(waypoints: Position[]): Data {
  return { waypoints: waypoints.map((point) => ({ ...point, action: "walk", checkpoint: true })) };
}

/** Puts a movement into `changes` if `preMoveToken` allows it, and takes it out if not. */
export function proposeMovement(token: TokenDocument, changes: Data, options: Data): void {
  const request = (options.movement as Record<string, MovementRequest> | undefined)?.[token.id];
  const { method = "api", autoRotate = false, showRuler = false } = request ?? {};
  const steps = request?.waypoints ?? [changes];
  if (!steps.some((step) => MOVEMENT_FIELDS.some((name) => name in step))) return;

  const origin = Object.fromEntries(MOVEMENT_FIELDS.map((n) => [n, token._source[n]])) as Position;
  const path = [origin];
  for (const step of steps) path.push(positionAfter(token, path.at(-1)!, step));
  const [previous, destination] = path.slice(-2);
  for (const name of MOVEMENT_FIELDS) delete changes[name];
  const moved = MOVEMENT_FIELDS.filter((name) => destination[name] !== origin[name]);
  if (!moved.length) return;

  const movement = Object.seal({
    id: randomID(),
    chain: [],
    method,
    autoRotate,
    showRuler,
    origin: Object.freeze(origin),
    destination: Object.freeze(destination),
    passed: section(path.slice(1)),
    pending: section([]),
  });
  if (!options.noHook && !Hooks.call("preMoveToken", token, movement, options)) return;

  for (const name of moved) changes[name] = destination[name];
  const [east, south] = [destination.x - previous.x, destination.y - previous.y];
  if (movement.autoRotate && (east || south)) {
    changes.rotation = (Math.atan2(south, east) * 180) / Math.PI - 90;
  }
  options._movement = { ...(options._movement as Data | undefined), [token.id]: movement };
}
