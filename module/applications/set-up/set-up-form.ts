import type { Light } from "../../rules/ability/effect.ts";
import { t } from "../../i18n.ts";
import type { SetUp, Terms } from "../../orders/set-up.ts";
import type { Edge } from "../../rules/battle/state.ts";
import { SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import type { Entries } from "../base/form-window.ts";
import { commandsOf } from "./commands-form.ts";
import { objectiveTermsOf } from "./objective-controls.ts";
import { LEFT_OUT, UNHELD } from "./set-up-view.ts";

function under(entries: Entries, prefix: string): [string, Entries[string]][] {
  return Object.entries(entries)
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, entry]) => [name.slice(prefix.length), entry]);
}

function ticked(entries: Entries, prefix: string): string[] {
  return under(entries, prefix).flatMap(([id, isTicked]) => (isTicked ? [id] : []));
}

export function unitsOf(entries: Entries): SetUp["units"] {
  return under(entries, "side.")
    .filter(([, side]) => side !== LEFT_OUT)
    .map(([token, side]) => {
      const arrives = entries[`arrives.${token}`];
      return {
        token,
        side: side === UNHELD ? null : (side as SideId),
        ...(typeof arrives === "number" && { arrives }),
      };
    });
}

/** The terms that the form describes, or what is wrong with them. */
export function termsOf(entries: Entries): Terms | string {
  const sideOf = (side: SideId): Terms["sides"][SideId] => ({
    name: String(entries[`${side}.name`]),
    home: entries[`${side}.home`] as Edge,
    players: ticked(entries, `${side}.players.`),
  });
  const sides = { a: sideOf("a"), b: sideOf("b") };
  const turnLimit = Number(entries.turnLimit);
  if (sides.a.name === sides.b.name) return t("SetUp.sameName");
  if (sides.a.home === sides.b.home) return t("SetUp.sameHome");
  if (unitsOf(entries).some(({ arrives = 0 }) => arrives > turnLimit)) {
    return t("SetUp.tooLate", { turnLimit });
  }
  const goals = objectiveTermsOf(entries);
  if (typeof goals === "string") return goals;
  const groundToHold = ticked(entries, "ground.");
  const zones = { a: ticked(entries, "a.zone."), b: ticked(entries, "b.zone.") };
  return {
    sides,
    commands: commandsOf(entries),
    turnLimit,
    groundToHold,
    ...goals,
    zones,
    firstShock: Boolean(entries.firstShock),
    light: entries.light as Light,
  };
}

/** The battle that the form describes, or why it cannot be fought. */
export function setUpOf(entries: Entries): SetUp | string {
  const units = unitsOf(entries);
  const empty = SIDE_IDS.find((side) => !units.some((unit) => unit.side === side));
  if (empty) return t("SetUp.emptySide", { side: String(entries[`${empty}.name`]) });
  const terms = termsOf(entries);
  return typeof terms === "string" ? terms : { ...terms, units };
}
