import { contentLanguage } from "../../content/packs.ts";
import { planOf } from "../../content/scenario-plan.ts";
import { inEveryLanguage } from "../../content/translations.ts";
import { mapPictureOf } from "../../data/scene-level.ts";
import { t } from "../../i18n.ts";
import { storedValue } from "../../orders/documents.ts";
import { inform, warn } from "../../orders/notify.ts";
import type { RosterEntry } from "../../rules/army/roster-entry.ts";
import type { BattleState } from "../../rules/battle/state.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { openingOf } from "../../scenario/opening.ts";
import { checkSize } from "../../scenario/parse-file.ts";
import { readScenario } from "../../scenario/read-scenario.ts";
import { ScenarioError } from "../../scenario/scenario-error.ts";
import { scenarioFileOf, scenarioText } from "../../scenario/write-scenario.ts";
import { isPicture } from "../../spreadsheets/notation.ts";
import { SYSTEM_ID } from "../../system.ts";
import { entryOf } from "../armies/actor-entries.ts";
import { download, fileName } from "../armies/download.ts";
import { sceneState } from "../forecast/scene-state.ts";

/** The unit's own spells and abilities: its actor may show others that its army has gained since. */
function tokenEntry(scene: SceneDoc, { id, profile }: Unit): RosterEntry {
  const actor = scene.tokens.get(id)!.actor!;
  const described = <Item extends { id: string }>(item: Item) => {
    const document = actor.items.get(item.id);
    const { notes = "" } = (document?.system ?? {}) as { notes?: string };
    return { ...item, art: document?.img ?? "", notes };
  };
  const { spells, abilities } = profile;
  return { ...entryOf(actor), spells: spells.map(described), abilities: abilities.map(described) };
}

/** Another world knows a player only by name. */
function withPlayersNamed(state: BattleState): BattleState {
  const commands = state.battle.commands.map((command) => {
    return { ...command, player: game.users!.get(command.player)?.name ?? command.player };
  });
  return { ...state, battle: { ...state.battle, commands } };
}

/** Throws a ScenarioError if the file could not be opened again. */
function scenarioFile(scene: SceneDoc): Blob {
  const { summary, briefing } = planOf(scene) ?? {};
  const map = mapPictureOf(scene);
  const data = scenarioFileOf(withPlayersNamed(sceneState(scene)), {
    name: scene.name,
    summary,
    briefing,
    scenery: storedValue(scene, `flags.${SYSTEM_ID}.scenery`),
    // A background may be a video, which a scenario cannot name.
    picture: map && isPicture(map) ? map : undefined,
    entryOf: (unit) => tokenEntry(scene, unit),
    translate: inEveryLanguage,
  });
  openingOf(readScenario(data), { troops: {}, spells: [], abilities: [] });
  const file = new Blob([scenarioText(data)], { type: "application/yaml" });
  checkSize(file);
  return file;
}

/** Gives the GM the scene's battle, or else the one that set-up would propose, as a file. */
export function saveScenario(scene: SceneDoc): void {
  try {
    const name = fileName(scene.name, "yml");
    download(scenarioFile(scene), name);
    inform(t("Welcome.saved", { name }));
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    warn(t("Welcome.notSaved", { cause: error.messageIn(contentLanguage()) }));
  }
}
