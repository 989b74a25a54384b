import type { Edit } from "./edits.ts";
import { writeEdits } from "./writes.ts";

/** Dice may never land, as in a tab that is out of sight. Well short of an abandoned order. */
const LONGEST_ROLL_MS = 5000;

interface DiceSoNice {
  waitFor3DAnimationByMessageID?(id: string): Promise<unknown>;
}

function rolledMessageId(edit: Edit): string | undefined {
  if (edit.type !== "create" || edit.documentName !== "ChatMessage") return undefined;
  const { _id, rolls } = edit.data as { _id: string; rolls?: unknown[] };
  return rolls?.length ? _id : undefined;
}

/** With Dice So Nice, posts the cards that have dice and lets those land. Gives the other edits. */
export async function rollDiceFirst(edits: Edit[]): Promise<Edit[]> {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  if (!dice3d?.waitFor3DAnimationByMessageID) return edits;
  const rolled = edits.filter(rolledMessageId);
  await writeEdits(rolled);
  const posted = rolled
    .map((edit) => rolledMessageId(edit)!)
    .filter((id) => game.messages!.has(id));
  await Promise.race([
    Promise.allSettled(posted.map(async (id) => dice3d.waitFor3DAnimationByMessageID!(id))),
    new Promise((resolve) => setTimeout(resolve, LONGEST_ROLL_MS)),
  ]);
  return edits.filter((edit) => !rolled.includes(edit));
}
