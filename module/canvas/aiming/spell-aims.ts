import { t } from "../../i18n.ts";
import type { OrderOf } from "../../rules/battle/orders.ts";
import { along, distance, heading, type Point } from "../../rules/geometry/point.ts";
import type { Spell } from "../../rules/magic/spell.ts";
import { previewSpell, snapSquare, spellCount } from "../../rules/magic/template.ts";
import { figureCentres } from "../../rules/unit/footprint.ts";
import { areEnemies, areFriends, isPresent } from "../../rules/unit/unit.ts";
import { BLOOD, GOLD, MAGIC } from "../drawing/palette.ts";
import { circle, fill, outline, ringOf } from "../drawing/pen.ts";
import type { Aim, AimContext, Preview } from "./aim.ts";
import { unitAim } from "./target-aims.ts";

/** The spell's template, its range, and a ring on each figure that it would catch. */
function previewCast({ field, unit }: AimContext, spell: Spell, order: OrderOf<"cast">): Preview {
  const { shapes, caught, refusal } = previewSpell(field, order);
  const struck = caught.map(({ unit: id, figures }) => ({ other: field.unit(id), figures }));
  const harmful = spell.effect === "damage" || spell.effect === "pestilence";
  const ownHurt = harmful && struck.some(({ other }) => areFriends(unit, other));
  const details = struck.map(({ other, figures }) =>
    t("Canvas.caught", { unit: other.name, count: figures.length }),
  );
  const draw = (pen: PIXI.Graphics): void => {
    const color = refusal ? BLOOD : MAGIC;
    if (spell.range)
      outline(pen, circle(unit, spell.range), { color: MAGIC, dash: 0.5, edged: true });
    for (const ring of shapes.map(ringOf)) {
      fill(pen, ring, { color, alpha: 0.3 });
      outline(pen, ring, { color, width: 0.09, dash: refusal ? 0.25 : 0, edged: true });
    }
    for (const { other, figures } of struck) {
      const centres = figureCentres(other);
      const ink = { color: GOLD, width: 0.1, edged: true };
      for (const figure of figures) outline(pen, circle(centres[figure], 0.32), ink);
    }
  };
  const warning = ownHurt ? t("Canvas.catchesFriends") : undefined;
  return { order, refusal, title: spell.name, details, warning, draw };
}

export function spellAim(context: AimContext, spell: Spell): Aim {
  const { field, unit, laid } = context;
  const cast = { type: "cast", unit: unit.id, spell: spell.id } as const;
  const present = field.units().filter(isPresent);
  if (spell.effect === "missileflight" || spell.effect === "ambush") {
    const on = (target: string): Preview => previewCast(context, spell, { ...cast, target });
    const legal = present.filter((other) => areFriends(unit, other) && !on(other.id).refusal);
    return unitAim(context, legal, ({ id }) => on(id));
  }

  const at = (points: Point[]): Preview => previewCast(context, spell, { ...cast, points });
  const enemies = present
    .filter((other) => areEnemies(unit, other) && !at([other]).refusal)
    .sort((a, b) => distance(unit, a) - distance(unit, b));
  const ahead = along(unit, heading(unit.facing), spell.range / 2 || spell.size);
  const stops = [...enemies, ahead];
  if (spell.effect !== "pestilence") {
    return { hint: "place", stops, preview: ({ x, y }) => at([{ x, y }]) };
  }

  const count = spellCount(spell, unit);
  const besideLast = [0, 90, 180, 270].map((way) =>
    along(laid.at(-1) ?? unit, heading(way), spell.size),
  );
  return {
    hint: "squares",
    stops: laid.length ? besideLast : stops,
    nudge: (pointer, arrow) => along(pointer, arrow, laid.length ? spell.size : 0.5),
    preview({ x, y }) {
      const square = snapSquare(field, spell, laid, { x, y });
      const preview = at([...laid, square]);
      const title = t("Canvas.square", { spell: spell.name, square: laid.length + 1, count });
      return { ...preview, title, lays: laid.length + 1 < count ? square : undefined };
    },
  };
}
