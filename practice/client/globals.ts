import { strict } from "./strict.ts";

export { CONST } from "./constants.ts";

/** The globals are filled as the page starts; the module that fills a member declares its type. */
export interface Foundry {
  [member: string]: unknown;
}

export interface Game {
  [member: string]: unknown;
}

export interface Config {
  [member: string]: unknown;
}

export interface Ui {
  [member: string]: unknown;
}

export const foundry = strict("foundry", {} as Foundry);
export const game = strict("game", {} as Game);
export const CONFIG = strict("CONFIG", {} as Config);
export const ui = strict("ui", {} as Ui);
