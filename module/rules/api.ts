export { attackOdds, type OddsQuestion } from "./odds/attack-odds.ts";
