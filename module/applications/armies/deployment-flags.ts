import { SYSTEM_ID } from "../../system.ts";

/** On a token: the side that it was deployed for. */
export const SIDE_FLAG = `flags.${SYSTEM_ID}.side`;

/** On a scene: the name, home edge and players of each side that has been deployed. */
export const SIDES_FLAG = `flags.${SYSTEM_ID}.sides`;
