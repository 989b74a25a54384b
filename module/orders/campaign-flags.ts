import { SYSTEM_ID } from "../system.ts";

/** On a token: the side that it was deployed for, or last fought on. */
export const SIDE_FLAG = `flags.${SYSTEM_ID}.side`;

/** On a token: it has been in a battle, so any losses that it brings to another are old ones. */
export const FOUGHT_FLAG = `flags.${SYSTEM_ID}.fought`;

/** On a scene: the name, home edge and players of each side that has been deployed. */
export const SIDES_FLAG = `flags.${SYSTEM_ID}.sides`;

/** On an army's folder: what its last battle left of it. */
export const AFTERMATH_FLAG = `flags.${SYSTEM_ID}.aftermath`;
