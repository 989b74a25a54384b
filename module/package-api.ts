// The package's main export: the part of the macro API that needs no Foundry.
export { convertTroops, type Troops } from "./rules/army/converted-profile.ts";
export { attackOdds, type OddsQuestion } from "./rules/odds/attack-odds.ts";
export { readRoster, type ReadOptions, type Roster } from "./spreadsheets/read-roster.ts";
export { writeRoster } from "./spreadsheets/write-roster.ts";
