import { t } from "../../i18n.ts";
import { currentRules } from "../../orders/rules-setting.ts";
import { totalsOf } from "../../rules/army/warnings.ts";
import type { Draft, Reading } from "../../spreadsheets/draft.ts";
import type { Problem } from "../../spreadsheets/problem.ts";
import { shownPeoples } from "../sheets/peoples.ts";
import { armyControls, rowControls } from "./guess-controls.ts";
import { rowView } from "./roster-view.ts";
import { workingView } from "./working-view.ts";

const MOST_SHOWN = 100;
const LONGEST_NOTES = 200;
const MOST_UNFOLDED = 3;

interface Shown<Row> {
  count: number;
  rows: Row[];
  unshown: number;
}

function shown<Item, Row>(
  items: readonly Item[],
  view: (item: Item) => Row,
  most = MOST_SHOWN,
): Shown<Row> {
  const unshown = Math.max(0, items.length - most);
  return { count: items.length, rows: items.slice(0, most).map(view), unshown };
}

function problemView({ sheet, row, column, message }: Problem) {
  const place = [sheet, row && t("RosterImport.row", { row }), column].filter(Boolean).join(" · ");
  return { place, message };
}

function unitView(reading: Reading) {
  const { entry, namesake, converted } = reading;
  const hates = entry.hates && t("RosterImport.hates", { foes: shownPeoples(entry.hates) });
  const notes = entry.notes
    .replace(converted?.note ?? "", "")
    .slice(0, LONGEST_NOTES)
    .split("\n");
  return {
    // A stranger's file could name any address as its art, so the preview shows emblems.
    ...rowView({ ...entry, art: "" }),
    isThere: Boolean(namesake),
    remarks: [hates, ...notes].filter(Boolean).join(" · "),
    guesses: rowControls(reading),
    printed: converted?.note,
    working: converted?.working.map(workingView),
  };
}

export function titlesOf({ readings }: Draft): string[] {
  return [...new Set(readings.map(({ army }) => army))];
}

interface Preview extends Record<"problems" | "warnings", Shown<ReturnType<typeof problemView>>> {
  armies: Shown<{ name: string; totals: string; units: Shown<ReturnType<typeof unitView>> }>;
  hasGuesses: boolean;
  showsWorking: boolean;
}

/** `untitled` names an army that the roster does not. */
export function previewOf(draft: Draft, untitled: string): Preview {
  const titles = titlesOf(draft);
  const armyView = (title: string) => {
    const readings = draft.readings.filter(({ army }) => army === title);
    const name = title || untitled || t("Armies.newArmy");
    const { points } = totalsOf(
      readings.map(({ entry }) => entry),
      currentRules(),
    );
    return {
      name,
      totals: t("RosterImport.totals", { units: readings.length, points }),
      controls: armyControls(readings, name),
      units: shown(readings, unitView, Math.ceil(MOST_SHOWN / titles.length)),
    };
  };
  return {
    armies: shown(titles, armyView),
    showsWorking: draft.readings.length <= MOST_UNFOLDED,
    hasGuesses: draft.readings.some(({ guesses }) => Object.keys(guesses).length),
    problems: shown(draft.problems, problemView),
    warnings: shown(draft.warnings, problemView),
  };
}
