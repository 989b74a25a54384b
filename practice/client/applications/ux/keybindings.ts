import { game } from "../../globals.ts";

export interface KeyContext {
  key: string;
  event: KeyboardEvent;
  isShift: boolean;
  isControl: boolean;
  isAlt: boolean;
  up: boolean;
  repeat: boolean;
  action: string;
}

interface Binding {
  key: string;
  modifiers?: string[];
}

export interface KeyAction {
  name?: string;
  editable?: Binding[];
  uneditable?: Binding[];
  reservedModifiers?: string[];
  restricted?: boolean;
  repeat?: boolean;
  precedence?: number;
  onDown?: (context: KeyContext) => unknown;
  onUp?: (context: KeyContext) => unknown;
}

const NORMAL_PRECEDENCE = 1;
const actions = new Map<string, KeyAction>();
const downKeys = new Set<string>();
let listening = false;

function bindingsOf({ uneditable = [], editable = [] }: KeyAction): Required<Binding>[] {
  return [...uneditable, ...editable].map(({ key, modifiers = [] }) => ({ key, modifiers }));
}

export const keybindings = {
  actions,

  register(namespace: string, name: string, action: KeyAction): void {
    if (listening) throw new Error("A keybinding cannot be registered after the init hook.");
    actions.set(`${namespace}.${name}`, action);
  },

  get(namespace: string, name: string): Binding[] {
    const action = actions.get(`${namespace}.${name}`);
    if (!action) throw new Error(`${namespace}.${name} is not a registered keybinding.`);
    return bindingsOf(action);
  },
};

export const keyboard = {
  downKeys,

  /** While a form control has the focus, keys are for it alone. */
  get hasFocus(): boolean {
    const controls = "input, select, textarea, [contenteditable=true], form button";
    const focused = document.activeElement as HTMLElement | null;
    const declared = focused?.dataset.keyboardFocus;
    return declared === undefined ? (focused?.matches(controls) ?? false) : declared !== "false";
  },

  isModifierActive(modifier: string): boolean {
    return downKeys.has(`${modifier}Left`) || downKeys.has(`${modifier}Right`);
  },
};

function dispatch(event: KeyboardEvent, up: boolean): void {
  downKeys[up ? "delete" : "add"](event.code);
  if (keyboard.hasFocus) {
    if (event.key === "Escape") (document.activeElement as HTMLElement).blur();
    return;
  }
  const held = {
    Shift: event.shiftKey,
    Control: event.ctrlKey || event.metaKey,
    Alt: event.altKey,
  };
  const matches = (action: KeyAction): boolean =>
    bindingsOf(action).some(
      ({ key, modifiers }) =>
        key === event.code &&
        Object.entries(held).every(
          ([name, down]) =>
            down === modifiers.includes(name) || action.reservedModifiers?.includes(name),
        ),
    );
  const rank = ({ precedence = NORMAL_PRECEDENCE }: KeyAction): number => precedence;
  const state = { isShift: held.Shift, isControl: held.Control, isAlt: held.Alt, up };
  for (const [id, action] of [...actions].sort(([, a], [, b]) => rank(a) - rank(b))) {
    if (!matches(action) || (event.repeat && !action.repeat)) continue;
    if (action.restricted && !game.user.isGM) continue;
    const context = { ...state, key: event.code, event, repeat: event.repeat, action: id };
    if ((up ? action.onUp : action.onDown)?.(context)) return event.preventDefault();
  }
}

export function listenToKeys(): void {
  listening = true;
  window.addEventListener("keydown", (event) => dispatch(event, false));
  window.addEventListener("keyup", (event) => dispatch(event, true));
  window.addEventListener("blur", () => downKeys.clear());
}
