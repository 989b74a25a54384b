import { SCENARIOS } from "../../content/catalogue.ts";
import { contentId } from "../../content/content-id.ts";
import { importScenario } from "../../content/import-scenario.ts";
import { contentLanguage, packOf } from "../../content/packs.ts";
import { planOf, plannedTerms } from "../../content/scenario-plan.ts";
import { t } from "../../i18n.ts";
import { LEVELS } from "../../opponent/levels.ts";
import { handOver, tellComputer } from "../../orders/computer/hand-over.ts";
import { startBattle } from "../../orders/set-up.ts";
import { SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { markWelcomed } from "./progress.ts";
import { COMPUTER, usualSeating, type Seating } from "./seating.ts";

export const WELCOME_ID = "maztica-welcome";

/** Brings a scenario's documents into the world, and starts their battle. */
export async function playScenario(
  documents: object,
  seating: Seating,
): Promise<CombatDoc | undefined> {
  await markWelcomed();
  const scene = await importScenario(documents);
  const plan = planOf(scene)!;
  const { sides, forces } = plan;
  const side = (id: SideId) => {
    const players = seating[id] === COMPUTER ? [] : [seating[id]];
    return { ...sides[id], name: sides[id].name[contentLanguage()], players };
  };
  // A file knows a player by name.
  const commands = plan.commands?.map((command) => ({
    ...command,
    player: game.users!.find(({ name }) => name === command.player)?.id ?? command.player,
    units: forces.filter((it) => it.command === command.id).map(({ token }) => token),
  }));
  const setUp = {
    ...plannedTerms(plan),
    commands,
    sides: { a: side("a"), b: side("b") },
    units: forces,
  };
  const combat = await startBattle(scene, setUp);
  await foundry.applications.instances.get(WELCOME_ID)?.close();
  if (combat && seating.level) await tellComputer(combat, { level: seating.level });
  for (const id of SIDE_IDS) {
    if (combat && seating[id] === COMPUTER) await handOver(combat, id, "battle");
  }
  return combat;
}

/** Rejects, with a sentence for the user, if this user may not or there is no such scenario. */
export async function startScenario(
  key: string,
  seating: Seating = usualSeating(),
): Promise<CombatDoc | undefined> {
  if (!game.user!.isGM) throw new Error(t("Welcome.gamemasterOnly"));
  if (!SCENARIOS.some((known) => known === key)) {
    throw new RangeError(t("Welcome.unknown", { key, known: SCENARIOS.join(", ") }));
  }
  const { level } = seating;
  if (level !== undefined && !LEVELS.includes(level)) {
    throw new RangeError(t("Computer.unknownLevel", { level, known: LEVELS.join(", ") }));
  }
  const adventure = await packOf("scenarios").getDocument(contentId(key));
  return playScenario(adventure!.toObject(), seating);
}
