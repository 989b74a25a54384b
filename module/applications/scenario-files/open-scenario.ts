import type { LocalizedText } from "../../content/catalogue.ts";
import { contentId } from "../../content/content-id.ts";
import { contentLanguage } from "../../content/packs.ts";
import { scenarioDocuments } from "../../content/scenario-documents.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../orders/notify.ts";
import { openingOf } from "../../scenario/opening.ts";
import { readScenario } from "../../scenario/read-scenario.ts";
import { ScenarioError } from "../../scenario/scenario-error.ts";
import type { Scenario } from "../../scenario/schema.ts";
import { usualSeating, type Seating } from "../welcome/seating.ts";
import { playScenario } from "../welcome/start-scenario.ts";
import { pieceOf, worldCompendium } from "./pieces.ts";

const MOST_WARNINGS = 3;

/** A key that can be a document's id stays one, so that a saved battle opens with the same ids. */
function documentIds(): (key: string) => string {
  const ids = new Map<string, string>();
  return (key) => {
    const fits = /^[a-z\d]{1,16}$/i.test(key) && !key.endsWith("0");
    if (!ids.has(key)) ids.set(key, fits ? contentId(key) : foundry.utils.randomID());
    return ids.get(key)!;
  };
}

function nameOf({ name, sides }: Scenario): LocalizedText {
  if (name) return name;
  const language = contentLanguage();
  const text = t("Welcome.unnamed", { a: sides.a.name[language], b: sides.b.name[language] });
  return { en: text, cn: text };
}

function inUsersWords(error: unknown): never {
  if (!(error instanceof ScenarioError)) throw error;
  throw new RangeError(error.messageIn(contentLanguage()));
}

/** Over a picture, terrain is only outlined. So a world that lacks the picture has the table painted. */
async function shownPicture(src: Scenario["picture"]): Promise<Scenario["picture"]> {
  if (!src) return src;
  try {
    await Object.assign(new Image(), { src }).decode();
    return src;
  } catch {
    warn(t("Welcome.noPicture", { path: src }));
    return undefined;
  }
}

async function documentsOf(data: unknown): Promise<object> {
  const language = contentLanguage();
  const read = readScenario(data);
  const name = nameOf(read);
  const scenario = { ...read, name, key: read.key ?? name.en };
  const compendium = await worldCompendium();
  const { state, troops, warnings } = openingOf(scenario, compendium, documentIds());
  for (const warning of warnings.slice(0, MOST_WARNINGS)) warn(warning.messageIn(language));
  const pieces = state.units.map((unit, at) =>
    pieceOf(unit, troops[at], scenario.units[at].name ?? troops[at].name),
  );
  scenario.picture = await shownPicture(scenario.picture);
  return scenarioDocuments({ scenario, state, pieces, map: "" }, "scenario", language);
}

/**
 * Lays a parsed scenario file out as a new scene with its armies, and starts its battle. A faulty
 * one makes nothing, and rejects with a RangeError in the user's language.
 */
export async function openScenario(
  data: unknown,
  seating: Seating = usualSeating(),
): Promise<CombatDoc | undefined> {
  if (!game.user!.isGM) throw new Error(t("Welcome.gamemasterOnly"));
  return playScenario(await documentsOf(data).catch(inUsersWords), seating);
}

export async function openScenarioFile(file: Blob, seating: Seating): Promise<void> {
  const { parseScenarioFile } = await import("../../scenario/parse-file.ts");
  await openScenario(await parseScenarioFile(file).catch(inUsersWords), seating);
}
