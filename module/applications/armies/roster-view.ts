import { t } from "../../i18n.ts";
import { printedDice, printedRange } from "../../rules/army/notation.ts";
import type { RosterEntry } from "../../rules/army/roster-entry.ts";
import { unitPoints, type ArmyWarning } from "../../rules/army/warnings.ts";
import { canTakeAnimalForm } from "../../rules/knight/forms.ts";
import { isHero, isTroop, type RosterLine } from "../../rules/unit/profile.ts";
import { artOf } from "./actor-entries.ts";

/** The partials that draw a `RowView`: the headings of its ratings, and one line of them. */
export const ROSTER_PARTIALS = ["armies/line-headings", "armies/line"];

interface LineView {
  dice: string;
  range: string;
  armor: number | string;
  hits: number;
  morale: number | string;
  move: number | string;
}

export interface RowView {
  name: string;
  art: string;
  /** What kind of troops they are, in a few words. */
  about: string;
  line: LineView;
  animal?: { name: string; line: LineView };
  isTroop: boolean;
  isBuilding: boolean;
  figures: number;
  pointsEach: number;
  points: number;
}

const NONE = "–";

function lineView(entry: RosterEntry, line: RosterLine): LineView {
  const { hits } = entry;
  if (entry.kind === "building") {
    return { dice: NONE, range: "", armor: NONE, hits, morale: NONE, move: NONE };
  }
  return {
    dice: printedDice(line),
    range: printedRange(line),
    armor: line.armor,
    hits,
    morale: isHero(entry) ? NONE : line.morale,
    move: line.fly ? t("Armies.flies", { move: line.move, fly: line.fly }) : line.move,
  };
}

function about(entry: RosterEntry): string {
  const { kind, line, command, spells } = entry;
  if (entry.structure) return t(`Structure.${entry.structure}`);
  const rank =
    kind === "hero" ? `Calling.${entry.calling}` : isHero(entry) ? "RosterKind.hero" : "";
  return [
    t(rank || (kind === "unit" ? `Training.${entry.training}` : "RosterKind.knight")),
    !entry.maztican && t("Armies.foreign"),
    line.weapon !== "other" && t(`Weapon.${line.weapon}`),
    !["none", "other"].includes(line.missile) && t(`Missile.${line.missile}`),
    ...entry.traits.map((trait) => t(`Trait.${trait}`)),
    ...entry.abilities.map(({ name }) => name),
    command && t("Armies.command", { command }),
    ...spells.map(({ name }) => name),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function rowView(entry: RosterEntry): RowView {
  const { name, figures, animal, knighthood } = entry;
  return {
    name,
    art: artOf(entry),
    about: about(entry),
    line: lineView(entry, entry.line),
    ...(animal &&
      canTakeAnimalForm(entry) && {
        animal: { name: t(`Knighthood.${knighthood}`), line: lineView(entry, animal) },
      }),
    isTroop: isTroop(entry),
    isBuilding: entry.kind === "building",
    figures,
    pointsEach: entry.points,
    points: unitPoints(entry),
  };
}

export interface WarningView extends Pick<ArmyWarning, "rule" | "isAdvice"> {
  text: string;
}

/** The warnings about one unit, or with null about the army as a whole. */
export function warningViews(warnings: readonly ArmyWarning[], unit: number | null): WarningView[] {
  return warnings
    .filter((warning) => warning.unit === unit)
    .map(({ rule, isAdvice, cause, values }) => ({
      rule,
      isAdvice,
      text: t(`ArmyWarning.${cause}`, values),
    }));
}
