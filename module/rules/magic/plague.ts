import type { Field } from "../battle/field.ts";
import { notify, type Play } from "../battle/play.ts";
import { takeHits } from "../combat/casualties.ts";
import { EPSILON } from "../geometry/point.ts";
import { distanceToShape, shapesContain, type Shape } from "../geometry/shape.ts";
import { figureCentres, footprint } from "../unit/footprint.ts";
import { isAloft, isBuilding, isPresent, type Unit } from "../unit/unit.ts";

/** pestilence.hits */
const FIGURES_PER_HIT = 5;

/** The squares of pestilence that the unit could be in after going `inches`. */
export function pestilenceNear(field: Field, unit: Unit, inches: number): Shape[] {
  if (isAloft(unit) || isBuilding(unit)) return [];
  const reach = footprint(unit).radius + inches + EPSILON;
  return field.areas
    .flatMap(({ kind, shapes }) => (kind === "pestilence" ? shapes : []))
    .filter((shape) => distanceToShape(shape, unit) <= reach);
}

/** magic.areas: the figures with the centre of their base inside, as indexes. */
export function figuresInside(unit: Unit, shapes: readonly Shape[]): number[] {
  if (!shapes.length) return [];
  return figureCentres(unit).flatMap((centre, index) =>
    shapesContain(shapes, centre) ? [index] : [],
  );
}

/** pestilence.hits: strikes those of the unit's figures that are inside at any of `places`. */
export function exposeToPestilence(play: Play, id: string, places: readonly Unit[]): void {
  const { field } = play;
  const unit = field.unit(id);
  if (!isPresent(unit)) return;
  const inside = new Set(
    places.flatMap((place) => figuresInside(place, pestilenceNear(field, place, 0))),
  );
  const figures = inside.size - unit.thisTurn.plagued;
  if (figures <= 0) return;

  const exposed = figures + unit.plagueCarried;
  const hits = Math.floor(exposed / FIGURES_PER_HIT);
  const carried = exposed % FIGURES_PER_HIT;
  field.update(id, { plagueCarried: carried });
  notify(play, "pestilence.hits", "plagued", id, { values: { figures, hits, carried } });
  takeHits(play, id, { hits, byMagic: true });
  // The fallen are among those struck, so they leave the count of figures that are now safe.
  const fallen = field.unit(id).lost - unit.lost;
  field.logTurn(id, { plagued: Math.max(0, inside.size - fallen) });
}
