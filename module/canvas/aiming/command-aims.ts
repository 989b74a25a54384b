import { t } from "../../i18n.ts";
import type { Command } from "../../rules/battle/commands.ts";
import type { UnitOrder } from "../../rules/battle/orders.ts";
import { beyondHome } from "../../rules/movement/home.ts";
import { ALTITUDES, type Formation } from "../../rules/unit/status.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import type { Aim, AimContext } from "./aim.ts";
import {
  backwardAim,
  fixedAim,
  flightAim,
  frontageAim,
  moveAim,
  springAim,
  wheelAim,
} from "./move-aims.ts";
import { spellAim } from "./spell-aims.ts";
import { targetAim } from "./target-aims.ts";

/** The order of a command that has nothing to point and no ghost to show. */
export function plainOrder(command: Command, unit: Unit): UnitOrder | undefined {
  switch (command) {
    case "hold":
    case "changeForm":
    case "rally":
    case "melee":
      return { type: command, unit: unit.id };
    case "fireAtWill":
      return { type: command, unit: unit.id, on: !unit.firesAtWill };
    case "climb":
    case "descend": {
      const level = ALTITUDES.indexOf(unit.altitude) + (command === "climb" ? 1 : -1);
      return { type: "climb", unit: unit.id, altitude: ALTITUDES[level] ?? unit.altitude };
    }
  }
}

const TURNS = { faceLeft: "left", faceRight: "right", faceAbout: "about" } as const;

/** Gives nothing for a plain order, or while a formation or a spell is still to be chosen. */
export function aimOf(command: Command, context: AimContext): Aim | undefined {
  const { choice } = context;
  const unit = context.unit.id;
  switch (command) {
    case "move":
    case "forcedMarch":
      return moveAim(context, command === "forcedMarch");
    case "marchRear":
      return backwardAim(context);
    case "flee":
      return flightAim(context);
    case "marchOff":
      return fixedAim(context, { type: "move", unit, to: beyondHome(context.board, context.unit) });
    case "wheel":
      return wheelAim(context);
    case "frontage":
      return frontageAim(context);
    case "spring":
      return springAim(context);
    case "faceLeft":
    case "faceRight":
    case "faceAbout":
      return fixedAim(context, { type: "face", unit, turn: TURNS[command] });
    case "withdraw":
    case "leave":
      return fixedAim(context, { type: command, unit });
    case "formation": {
      if (!choice) return undefined;
      const formation = choice as Formation;
      return fixedAim(context, { type: "reform", unit, formation }, t(`Formation.${formation}`));
    }
    case "declareCharge":
    case "shoot":
    case "passBy":
    case "batter":
    case "ignite":
    case "enter":
      return targetAim(context, command);
    case "cast": {
      const spell = context.unit.profile.spells.find(({ id }) => id === choice);
      return spell && spellAim(context, spell);
    }
  }
}
