export { USERS } from "../../../practice/server/world-store.ts";
export { scriptDice, seedDice } from "./dice.ts";
export { accessibilityFaults, screenshot } from "./looks.ts";
export { clickAt, dragBetween, hoverAt, type Point, tokenCentre } from "./scene.ts";
export { openTable, type PracticeTable } from "./table.ts";
