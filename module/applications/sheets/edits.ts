import { emblem } from "../../data/emblems.ts";
import { t } from "../../i18n.ts";
import { formationRefusal } from "../../rules/formation/formations.ts";
import { canTakeAnimalForm, EAGLE_FLIGHT } from "../../rules/knight/forms.ts";
import {
  LIMITS,
  STRUCTURE_FACTS,
  type Profile,
  type Structure,
  type Training,
} from "../../rules/unit/profile.ts";
import { followingFrontage, freshStatus } from "../../rules/unit/status.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { rangeFaults, statusFaults } from "../../rules/unit/validity.ts";
import { firstFault } from "../base/faults.ts";
import type { Entry } from "../base/inputs.ts";
import type { Update } from "../base/sheet.ts";
import { storedPeoples } from "./peoples.ts";

interface Edited {
  unit: Unit;
  img: string | null;
  inBattle: boolean;
}

function rangesUpdate(path: string, text: string): Update | string {
  const bands = text.normalize("NFKC").split("/");
  const ranges = bands.map((band) => Number(/^\s*(\d+(?:\.\d+)?)\s*$/.exec(band)?.[1]));
  if (ranges.length !== 3 || ranges.some(Number.isNaN)) return t("Input.ranges", { value: text });
  const [short, medium, long] = ranges;
  const range = { short, medium, long };
  if (long > LIMITS.range.max) {
    return t("Input.outOfRange", { label: t("Stat.range"), value: long, ...LIMITS.range });
  }
  return firstFault(rangeFaults(range)) ?? { [path]: range };
}

function toggled(list: readonly string[], member: string, on: Entry): string[] {
  const others = list.filter((other) => other !== member);
  return on ? [...others, member] : others;
}

/** A unit that still stands as it was first drawn up is drawn up again for its new roster. */
function redrawn({ unit, inBattle }: Edited, change: Partial<Profile>): Update {
  const profile = { ...unit.profile, ...change };
  const isUntouched = !inBattle && unit.formation === freshStatus(unit.profile).formation;
  const reforms = isUntouched || formationRefusal({ ...unit, profile }, unit.formation);
  return {
    "system.status.formation": reforms ? freshStatus(profile).formation : unit.formation,
    "system.status.frontage": inBattle
      ? Math.min(unit.frontage, profile.figures)
      : followingFrontage(unit.frontage, unit.profile, profile),
  };
}

/** The picture follows a choice for as long as it is still that choice's emblem. */
function followingArt({ img }: Edited, before: string, after: string): Update {
  return img === emblem(before) ? { img: emblem(after) } : {};
}

function hitsProblem({ unit }: Edited, hits: number): string | undefined {
  const fault = firstFault(statusFaults({ ...unit.profile, hits }, { wounds: unit.wounds }));
  const isStranded = unit.form === "animal" && !canTakeAnimalForm({ ...unit.profile, hits });
  return fault ?? (isStranded ? t("Input.animalHits") : undefined);
}

/** The update that one edit of a sheet makes, with all that follows from it, or why it cannot. */
export function editOf(edited: Edited, path: string, entry: Entry): Update | string {
  const { unit } = edited;
  const { profile } = unit;
  const [, list, member] = /^(.*\.(?:traits|faced))\.(\w+)$/.exec(path) ?? [];
  if (list) {
    return { [list]: toggled(list.endsWith("faced") ? unit.faced : profile.traits, member, entry) };
  }
  if (path.endsWith(".range")) return rangesUpdate(path, String(entry));

  const update = { [path]: entry };
  switch (path) {
    case "system.status.lost":
      return { [path]: Number(entry) };
    case "system.people":
    case "system.hates":
      return { [path]: storedPeoples(String(entry)) };
    case "system.hits":
      return hitsProblem(edited, Number(entry)) ?? update;
    case "system.figures": {
      const figures = Number(entry);
      const fault = firstFault(statusFaults({ ...profile, figures }, { lost: unit.lost }));
      return fault ?? { ...update, ...redrawn(edited, { figures }) };
    }
    case "system.training":
      return { ...update, ...redrawn(edited, { training: entry as Training }) };
    case "system.maztican":
      return { ...update, ...redrawn(edited, { maztican: Boolean(entry) }) };
    case "system.asHero":
      return unit.lost ? t("Input.heroLosses") : update;
    case "system.knighthood":
      return {
        ...update,
        "system.animal.fly": entry === "eagle" ? profile.animal?.fly || EAGLE_FLIGHT : 0,
        ...(entry !== "eagle" && { "system.status.altitude": "landed" }),
        ...followingArt(edited, `${profile.knighthood}Knight`, `${entry}Knight`),
      };
    case "system.structure": {
      const { hits, burns } = STRUCTURE_FACTS[entry as Structure];
      return (
        hitsProblem(edited, hits) ?? {
          ...update,
          "system.hits": hits,
          "system.status.burning": unit.burning && burns,
          ...followingArt(edited, String(profile.structure), String(entry)),
        }
      );
    }
    default:
      return update;
  }
}
