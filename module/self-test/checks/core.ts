import { t } from "../../i18n.ts";
import { SYSTEM_ID } from "../../system.ts";
import { check, demand, same, Skip, until } from "../check.ts";
import { press } from "../gestures.ts";
import { ROLL_CALL_CHANNEL, type RollCallAnswer } from "../roll-call.ts";

/** A key that no keyboard has, and so nothing is bound to. */
const IDLE_KEY = "F24";

function keysOf(action: string): string[] {
  const dot = action.indexOf(".");
  return game
    .keybindings!.get(action.slice(0, dot), action.slice(dot + 1))
    .map(({ key, modifiers }) => [...(modifiers ?? []), key].join("+"));
}

export const CORE_CHECKS = [
  check("core.strings", null, () => {
    demand(game.i18n!.has("TYPES.Actor.unit"), "a name for the actor type unit");
    const counts = { passed: 101, failed: 202, skipped: 303 };
    demand(t("SelfTest.tally", counts).includes("202"), "a value filled into a string");
  }),
  check("core.utils", null, () => {
    const { escapeHTML, expandObject, getProperty, mergeObject, randomID, setProperty } =
      foundry.utils;
    const original = { list: [{ at: 1 }] };
    const data = foundry.utils.deepClone(original);
    setProperty(data, "list.0.at", 2);
    same(
      "a path through an array",
      [data, getProperty(data, "list.0.at")],
      [{ list: [{ at: 2 }] }, 2],
    );
    same("what a clone was made from", original, { list: [{ at: 1 }] });
    same("an expanded key", expandObject({ "a.b": 1 }), { a: { b: 1 } });
    const merged = mergeObject({ a: { b: 1, c: [1, 2] } }, { a: { c: [3] } } as object);
    same("a merged object", merged, { a: { b: 1, c: [3] } });
    same("escaped text", escapeHTML("<&"), "&lt;&amp;");
    demand(/^[a-zA-Z0-9]{16}$/.test(randomID()), "an id of 16 letters and digits");
  }),
  check("core.styles", null, (trial) => {
    const probe = document.body.appendChild(document.createElement("div"));
    trial.afterwards(() => probe.remove());
    probe.className = "maztica";
    demand(getComputedStyle(probe).getPropertyValue("--mz-jade"), "our style sheet");
    demand(document.body.matches(".theme-dark, .theme-light"), "a theme's class on the body");
  }),
  check("socket.sender", null, async (trial) => {
    const others = game.users!.filter(({ active, id }) => active && id !== game.user!.id);
    if (!others.length) throw new Skip("nobody else is connected");
    const heard = new Map<string, RollCallAnswer>();
    const hear = (message: { present?: RollCallAnswer } | null, sender: string): void => {
      if (message?.present) heard.set(sender, message.present);
    };
    game.socket!.on(ROLL_CALL_CHANNEL, hear);
    trial.afterwards(() => game.socket!.off(ROLL_CALL_CHANNEL, hear));
    game.socket!.emit(ROLL_CALL_CHANNEL, { rollCall: true });
    await until(() => heard.size, "an answer on the system's socket");
    const isTrue = ([sender, { user, asker }]: [string, RollCallAnswer]): boolean =>
      sender === user && asker === game.user!.id;
    demand([...heard].every(isTrue), "the sender's id with each message");
  }),
  check("keys.free", null, () => {
    const actions = [...game.keybindings!.actions.keys()];
    const keysUnder = (namespace: string): string[] =>
      actions.filter((action) => action.startsWith(`${namespace}.`)).flatMap(keysOf);
    const [ours, cores] = [keysUnder(SYSTEM_ID), keysUnder("core")];
    demand(ours.length, "our keys to be registered");
    same(
      "the list of keys that Foundry also binds",
      ours.filter((key) => cores.includes(key)),
      [],
    );
  }),
  check("keys.capture", null, (trial) => {
    const seen: boolean[] = [];
    const look = (): void => void seen.push(game.keyboard!.downKeys.has(IDLE_KEY));
    const stop = (event: Event): void => event.stopImmediatePropagation();
    press(IDLE_KEY, [], look);
    addEventListener("keydown", stop, { capture: true });
    trial.afterwards(() => removeEventListener("keydown", stop, { capture: true }));
    press(IDLE_KEY, [], look);
    same("whether Foundry saw a key, and then a stopped key,", seen, [true, false]);
  }),
];
