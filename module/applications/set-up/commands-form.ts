import { t } from "../../i18n.ts";
import { battleModelOf, battleOf } from "../../orders/battles.ts";
import { boardOf } from "../../orders/read-battle.ts";
import type { GivenCommand } from "../../orders/set-up.ts";
import { COMMAND_COLOURS } from "../../rules/battle/state.ts";
import { COMPUTER, MAIN_BODY, MOST_COMMANDS } from "../../rules/turn/side-commands.ts";
import { SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { isBuilding } from "../../rules/unit/unit.ts";
import { choiceControl, listControl, type Named } from "../base/controls.ts";
import type { Entries } from "../base/form-window.ts";

/** A unit that could be in a command. */
interface Member extends Named {
  side: string | null;
}

const SIDE_ENTRY = /^command\.(.+)\.side$/;

/** The form's commands. One that was removed has no side. */
export function commandsOf(entries: Entries): GivenCommand[] {
  const names = Object.keys(entries);
  return names.flatMap((name) => {
    const id = entries[name] && SIDE_ENTRY.exec(name)?.[1];
    if (!id) return [];
    const fields = ["side", "name", "colour", "player"].map((key) => [
      key,
      entries[`command.${id}.${key}`],
    ]);
    const members = names.filter((it) => it.startsWith("commandOf.") && entries[it] === id);
    const units = members.map((it) => it.slice("commandOf.".length));
    return { ...Object.fromEntries(fields), id, units } as GivenCommand;
  });
}

function entriesOf({ id, units, ...fields }: GivenCommand): Entries {
  return Object.fromEntries([
    ...Object.entries(fields).map(([key, value]) => [`command.${id}.${key}`, value]),
    ...units.map((unit) => [`commandOf.${unit}`, id]),
  ]);
}

/** What the GM has entered, laid over the running battle's commands. */
function knownEntries(scene: SceneDoc, draft: Entries): Entries {
  const combat = battleOf(scene);
  if (!combat) return draft;
  const running = battleModelOf(combat).commands.map((command) => {
    const members = boardOf(combat)
      .units()
      .filter((unit) => unit.command === command.id);
    return entriesOf({ ...command, units: members.map(({ id }) => id) });
  });
  return Object.assign({}, ...running, draft);
}

/** The entries of one more command, in a colour that is free. */
export function newCommand(scene: SceneDoc, draft: Entries, side: SideId): Entries {
  const others = commandsOf(knownEntries(scene, draft));
  const colour = COMMAND_COLOURS.find((it) => !others.some((other) => other.colour === it));
  return entriesOf({
    id: foundry.utils.randomID(),
    side,
    name: t("Commands.new", { number: others.length + 1 }),
    colour: colour ?? COMMAND_COLOURS[0],
    player: "",
    units: [],
  });
}

function commandView({ id, side, name, colour, player }: GivenCommand) {
  const players = [
    { id: "", name: t("Commands.sidesPlayers") },
    ...game.users!,
    { id: COMPUTER, name: t("Computer.name") },
  ];
  return {
    id,
    side,
    colour,
    removal: t("Commands.remove", { name }),
    controls: [
      { name: `command.${id}.name`, label: t("Sheet.name"), value: name },
      choiceControl(
        `command.${id}.colour`,
        t("Commands.colour"),
        colour,
        "Colour",
        COMMAND_COLOURS,
      ),
      listControl(`command.${id}.player`, t("Commands.player"), player, players),
    ],
  };
}

/** The context of `templates/set-up/commands.hbs`. */
export function commandsView(
  scene: SceneDoc,
  draft: Entries,
  names: Record<SideId, string>,
  recruits: readonly Member[],
): object {
  const known = knownEntries(scene, draft);
  const commands = commandsOf(known);
  const combat = battleOf(scene);
  const units = combat
    ? boardOf(combat)
        .units()
        .filter((it) => !isBuilding(it))
    : recruits;
  const sides = SIDE_IDS.map((side) => {
    const own = commands.filter((it) => it.side === side);
    const choices = [{ id: MAIN_BODY, name: t("Commands.mainBody") }, ...own];
    const members = own.length ? units.filter((it) => it.side === side) : [];
    return {
      side,
      name: names[side],
      commands: own.map(commandView),
      members: members.map(({ id, name }) =>
        listControl(
          `commandOf.${id}`,
          name,
          String(known[`commandOf.${id}`] ?? MAIN_BODY),
          choices,
        ),
      ),
    };
  });
  return { sides, count: commands.length, isFull: commands.length >= MOST_COMMANDS };
}
