import { effectText } from "../../applications/sheets/ability-text.ts";
import { t } from "../../i18n.ts";
import type { Board } from "../../rules/battle/board.ts";
import type { OrderOf } from "../../rules/battle/orders.ts";
import { along, distance, heading, type Point } from "../../rules/geometry/point.ts";
import { dispellable, lastingSpellAt } from "../../rules/magic/dispel.ts";
import {
  isCastOnUnit,
  spellCount,
  spellRange,
  startsAtCaster,
} from "../../rules/magic/spell-area.ts";
import { effectOf, type Spell } from "../../rules/magic/spell.ts";
import { previewSpell, snapSquare } from "../../rules/magic/template.ts";
import { rallyRating } from "../../rules/morale/rally.ts";
import { failChance } from "../../rules/odds/check-odds.ts";
import { figureCentres } from "../../rules/unit/footprint.ts";
import { freshStatus } from "../../rules/unit/status.ts";
import { areEnemies, areFriends, isPresent, standing, type Unit } from "../../rules/unit/unit.ts";
import { BLOOD, GOLD, MAGIC } from "../drawing/palette.ts";
import { arc, circle, fill, outline, ringOf } from "../drawing/pen.ts";
import { percent } from "../odds/bars.ts";
import { ringAbout } from "../units/lines.ts";
import { unitsAt } from "../viewed-battle.ts";
import { standingAt, type Aim, type AimContext, type Preview } from "./aim.ts";
import { unitAim } from "./target-aims.ts";

/** The odds of a spell that has one roll, and no casualties to chart. */
function chances(board: Board, unit: Unit, spell: Spell, order: OrderOf<"cast">): string[] {
  const { aim, rallies } = effectOf(spell);
  if (rallies) {
    const morale = rallyRating(board, board.unit(order.target!)).value;
    return [t("Canvas.rallyChance", { chance: percent(1 - failChance(board.rules, morale)) })];
  }
  const lasting = aim === "point" && lastingSpellAt(board, unit, order.points![0]);
  if (!lasting) return [];
  return [t("Canvas.dispelChance", { spell: lasting.name, chance: percent(lasting.chance) })];
}

/** The spell's template, its range, and a ring on each figure that it would catch. */
function previewCast({ board, unit }: AimContext, spell: Spell, order: OrderOf<"cast">): Preview {
  const { shapes, caught, refusal } = previewSpell(board, order);
  const struck = caught.map(({ unit: id, figures }) => ({ other: board.unit(id), figures }));
  const range = startsAtCaster(spell) ? 0 : spellRange(spell, unit);
  const ownHurt = effectOf(spell).harms && struck.some(({ other }) => areFriends(unit, other));
  const details = struck.map(({ other, figures }) =>
    t("Canvas.caught", { unit: other.name, count: figures.length }),
  );
  if (effectOf(spell).fields.includes("effects")) details.push(...spell.effects.map(effectText));
  if (!refusal) details.push(...chances(board, unit, spell, order));
  const draw = (pen: PIXI.Graphics): void => {
    const color = refusal ? BLOOD : MAGIC;
    const reach = ringAbout(unit).flatMap((corner, index) =>
      arc(corner, range, unit.facing + 90 * (index - 1), unit.facing + 90 * index),
    );
    if (range) outline(pen, reach, { color: MAGIC, dash: 0.5, edged: true });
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
  const reaches = [...shapes.map(ringOf), ...struck.map(({ other }) => ringAbout(other))];
  return { order, refusal, title: spell.name, details, warning, reaches, draw };
}

/** ambush.conceal: where a party detached from `parent` is to hide. */
function hidingAim(context: AimContext, spell: Spell, parent: Unit): Aim {
  const { unit } = context;
  const profile = { ...parent.profile, figures: spellCount(spell, unit) };
  const party = { ...parent, ...freshStatus(profile), form: parent.form, profile };
  return {
    hint: "hide",
    stops: [90, 270, 0, 180].map((way) =>
      along(unit, heading(unit.facing + way), spellRange(spell, unit)),
    ),
    preview({ x, y }) {
      const cast = { unit: unit.id, spell: spell.id, target: parent.id, points: [{ x, y }] };
      return {
        ...previewCast(context, spell, { type: "cast", ...cast }),
        plan: standingAt({ ...party, x, y }),
      };
    },
  };
}

export function spellAim(context: AimContext, spell: Spell): Aim {
  const { board, unit, laid } = context;
  const cast = { type: "cast", unit: unit.id, spell: spell.id } as const;
  const present = board.units().filter(isPresent);
  if (isCastOnUnit(spell)) {
    const on = (target: string): Preview => previewCast(context, spell, { ...cast, target });
    const legal = present.filter((other) => !on(other.id).refusal);
    const [parent] = laid.length ? unitsAt(legal, laid[0]) : [];
    if (parent) return hidingAim(context, spell, parent);
    return unitAim(context, legal, (target) => {
      const preview = on(target.id);
      const detaches = effectOf(spell).hides && spellCount(spell, unit) < standing(target);
      return detaches && !preview.refusal ? { ...preview, lays: target } : preview;
    });
  }

  const at = (points: Point[]): Preview => previewCast(context, spell, { ...cast, points });
  const enemies = present
    .filter((other) => areEnemies(unit, other) && !at([other]).refusal)
    .sort((a, b) => distance(unit, a) - distance(unit, b));
  const ahead = along(unit, heading(unit.facing), spellRange(spell, unit) / 2 || spell.size);
  const { aim } = effectOf(spell);
  const marks = aim === "point" ? dispellable(board, unit, present) : enemies;
  const stops = [...marks, ahead];
  if (aim !== "squares") {
    return { hint: "mark", stops, preview: ({ x, y }) => at([{ x, y }]) };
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
      const square = snapSquare(board, spell, laid, { x, y });
      const preview = at([...laid, square]);
      const title = t("Canvas.square", { spell: spell.name, square: laid.length + 1, count });
      return { ...preview, title, lays: laid.length + 1 < count ? square : undefined };
    },
  };
}
