export { amend } from "./amend.ts";
export { battle } from "./battle.ts";
export { end } from "./end.ts";
export { free } from "./free.ts";
export { enlist, start } from "./start.ts";
export { refit } from "./refit.ts";
export { remove } from "./remove.ts";
export { undo } from "./undo.ts";
