import type words from "../../lang/en/vocabulary.json";
import type { Command } from "../rules/battle/commands.ts";
import type { TargetedOrder } from "../rules/battle/orders.ts";
import type { Unit } from "../rules/unit/unit.ts";
import type { AimKind } from "./aiming/command-aims.ts";

interface Row<Kind> {
  /** Its name in Font Awesome. */
  icon: string;
  /** A letter that Foundry leaves free. A capital means Shift. */
  key: string;
  aim: Kind;
  /** Its name is too long for a button, which shows `Canvas.Short.<command>`. */
  short?: boolean;
  /** For a switch. */
  isOn?(unit: Unit): boolean;
}

/** How each command looks, and how it is aimed, in the order of the bar. */
export const COMMAND_TABLE: {
  [Name in Command]: Row<Name extends TargetedOrder ? "target" : Exclude<AimKind, "target">>;
} = {
  rally: { icon: "flag", key: "H", aim: "none" },
  move: { icon: "arrow-up", key: "m", aim: "place" },
  wheel: { icon: "arrows-spin", key: "v", aim: "wheel" },
  faceLeft: { icon: "rotate-left", key: "j", aim: "ghost" },
  faceRight: { icon: "rotate-right", key: "l", aim: "ghost" },
  faceAbout: { icon: "arrows-up-down", key: "k", aim: "ghost" },
  frontage: { icon: "arrows-left-right-to-line", key: "n", aim: "frontage", short: true },
  formation: { icon: "table-cells", key: "N", aim: "formation", short: true },
  marchRear: { icon: "arrow-down", key: "b", aim: "backward", short: true },
  forcedMarch: { icon: "angles-up", key: "M", aim: "place" },
  marchOff: { icon: "right-from-bracket", key: "K", aim: "ghost" },
  withdraw: { icon: "shield-halved", key: "B", aim: "ghost", short: true },
  flee: { icon: "person-running", key: "V", aim: "flight" },
  changeForm: { icon: "paw", key: "y", aim: "none" },
  climb: { icon: "feather-pointed", key: "p", aim: "none" },
  descend: { icon: "arrows-down-to-line", key: "P", aim: "none" },
  enter: { icon: "door-open", key: "i", aim: "target" },
  leave: { icon: "person-walking-arrow-right", key: "I", aim: "ghost" },
  joinUnit: { icon: "user-plus", key: "J", aim: "target" },
  // The two are never on offer together.
  leaveUnit: { icon: "user-minus", key: "J", aim: "none" },
  passBy: { icon: "crow", key: "G", aim: "target" },
  declareCharge: { icon: "bolt", key: "g", aim: "target" },
  cast: { icon: "wand-sparkles", key: "o", aim: "spell" },
  melee: { icon: "hand-fist", key: "z", aim: "none" },
  batter: { icon: "hammer", key: "Z", aim: "target" },
  ignite: { icon: "fire", key: "O", aim: "target" },
  shoot: { icon: "bullseye", key: "x", aim: "target" },
  hold: { icon: "hand", key: "h", aim: "none" },
  fireAtWill: { icon: "crosshairs", key: "X", aim: "none", isOn: (unit) => unit.firesAtWill },
  capture: { icon: "link", key: "L", aim: "none", isOn: (unit) => unit.captures },
  spring: { icon: "eye", key: "Y", aim: "facing" },
};

/** A command that has no name in the strings does not compile. */
export const COMMANDS = Object.keys(
  COMMAND_TABLE,
) as Command[] satisfies (keyof typeof words.MAZTICA.Command)[];
