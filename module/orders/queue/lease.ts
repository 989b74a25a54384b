import { keepsRecords } from "../../data/record-keeper.ts";
import { SYSTEM_ID } from "../../system.ts";
import { storedValue } from "../documents.ts";

/** A GM's tab's claim to run the orders. Of the connected GMs, the highest term holds. */
interface Claim {
  tab: string;
  term: number;
}

const PATH = `flags.${SYSTEM_ID}.lease`;

/** A user can have several tabs, and Foundry's "active GM" is true in them all. */
const THIS_TAB = foundry.utils.randomID();

function claimOf(user: UserDoc): Claim {
  return storedValue<Claim>(user, PATH) ?? { tab: "", term: 0 };
}

/** True in at most one tab of the whole table. */
export function runsOrders(tab: string = THIS_TAB): boolean {
  const gamemasters = game.users!.filter((user) => user.active && keepsRecords(user));
  gamemasters.sort((a, b) => claimOf(b).term - claimOf(a).term || (a.id! < b.id! ? -1 : 1));
  return gamemasters.length > 0 && claimOf(gamemasters[0]).tab === tab;
}

export async function takeLease(tab: string = THIS_TAB, user: UserDoc = game.user!): Promise<void> {
  const terms = game.users!.filter((it) => it.isGM).map((it) => claimOf(it).term);
  await user.update({ [PATH]: { tab, term: Math.max(...terms) + 1 } } as object);
}
