import { packOf } from "../../content/packs.ts";
import type { MatchPlan } from "../../rules/ball-game/requests.ts";
import { SYSTEM_ID } from "../../system.ts";

/** Fame and ownership need an actor of the world. One that was imported before is used again. */
export async function bringIntoWorld(actors: ActorDoc[]): Promise<void> {
  const missing = actors.filter(({ id }) => !game.actors!.has(id!));
  const sources = missing.map((actor) => {
    const source = actor.toObject();
    return { ...source, folder: game.folders!.has(source.folder ?? "") ? source.folder : null };
  });
  if (sources.length > 0) await Actor.createDocuments(sources, { keepId: true });
}

/** Puts the compendium's two teams into the world, and into the plan in place of its own. */
export async function useReadyTeams(plan: MatchPlan): Promise<void> {
  const pack = packOf("teams");
  const actors = (await pack.getDocuments()).sort((one, other) => one.sort - other.sort);
  const folders = pack.folders.filter(({ id }) => !game.folders!.has(id!));
  if (folders.length > 0) {
    await Folder.createDocuments(
      folders.map((each) => each.toObject()),
      { keepId: true },
    );
  }
  await bringIntoWorld(actors);

  plan.roster = [];
  for (const actor of actors) {
    const flags = actor.flags as Record<string, MatchPlan["roster"][number]>;
    const { team, post } = flags[SYSTEM_ID];
    plan.teams[team].name = pack.folders.get(actor.toObject().folder!)!.name;
    plan.roster.push({ actorId: actor.id!, team, post, copies: 1 });
  }
  plan.roster.sort((one, other) => one.team.localeCompare(other.team));
}
