import { t } from "../../i18n.ts";
import { candidatesFor, type Command } from "../../rules/battle/commands.ts";
import type { Manoeuvre, OrderOf, TargetedOrder } from "../../rules/battle/orders.ts";
import { spellOf } from "../../rules/magic/casting.ts";
import { COMMAND_TABLE } from "../command-table.ts";
import type { Aim, AimContext } from "./aim.ts";
import { lineAim } from "./line-aim.ts";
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

function manoeuvres<Order = Manoeuvre>({ board, unit }: AimContext, command: Command): Order[] {
  return [...candidatesFor(board, unit, command)] as Order[];
}

const AIMS = {
  /** The command's one candidate is given at once. */
  none: () => undefined,
  /** The command's one candidate is shown as a ghost first. */
  ghost: (context, command) => fixedAim(context, manoeuvres(context, command)[0]),
  target: (context, command) => targetAim(context, command as TargetedOrder),
  place: (context, command) =>
    (command === "move" && lineAim(context)) ||
    moveAim(context, !!manoeuvres<OrderOf<"move">>(context, command)[0].forced),
  backward: backwardAim,
  flight: flightAim,
  wheel: wheelAim,
  frontage: frontageAim,
  facing: springAim,
  formation(context, command) {
    const { choice } = context;
    const order = manoeuvres<OrderOf<"reform">>(context, command).find(
      ({ formation }) => formation === choice,
    );
    return order && fixedAim(context, order, t(`Formation.${choice}`));
  },
  spell(context) {
    const spell = spellOf(context.unit, context.choice ?? "");
    return spell && spellAim(context, spell);
  },
} satisfies Record<string, (context: AimContext, command: Command) => Aim | undefined>;

export type AimKind = keyof typeof AIMS;

/** Gives nothing for a plain order, or while a formation or a spell is still to be chosen. */
export function aimOf(command: Command, context: AimContext): Aim | undefined {
  return AIMS[COMMAND_TABLE[command].aim](context, command);
}
