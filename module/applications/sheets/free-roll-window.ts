import { spellsOf } from "../../rules/ability/breath.ts";
import { t } from "../../i18n.ts";
import { rollFree } from "../../orders/give-order.ts";
import { effectOf } from "../../rules/magic/spell.ts";
import type { Unit } from "../../rules/unit/unit.ts";
import { inRows, type ControlView } from "../base/controls.ts";
import { FormWindow, type Entries } from "../base/form-window.ts";
import { part, type Parts } from "../base/window.ts";
import { freeOrderOf, questionsFor, type AskingCommand } from "./free-roll-questions.ts";

type Roll = (answers: Entries) => Promise<{ done: boolean }>;

class FreeRollWindow extends FormWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["maztica-free-roll"],
    position: { width: 380 },
  };

  static override PARTS: Parts = {
    questions: part("sheets/question"),
    submit: part("sheets/submit"),
  };

  constructor(
    private readonly heading: string,
    private readonly questions: ControlView[],
    private readonly roll: Roll,
  ) {
    super();
  }

  override get title(): string {
    return this.heading;
  }

  protected override async _prepareContext(): Promise<object> {
    const submit = { icon: "fa-dice", label: t("Free.roll") };
    return { hint: t("Free.hint"), controls: inRows(this.questions), submit };
  }

  protected async accept(answers: Entries): Promise<void> {
    if ((await this.roll(answers)).done) await this.close();
  }
}

/** Rolls for a sheet's button with no battle running. */
export async function askAndRoll(
  actor: ActorDoc,
  unit: Unit,
  command: AskingCommand,
  spellId?: string,
): Promise<void> {
  const questions = questionsFor(unit, command);
  const roll: Roll = (answers) => rollFree(actor, freeOrderOf(command, answers, spellId));
  const spell = spellsOf(unit.profile).find(({ id }) => id === spellId);
  if (spell && !effectOf(spell).attacks) {
    // Such a spell strikes nobody, so the answers do not matter.
    await roll(Object.fromEntries(questions.map(({ name, value }) => [name, value])));
    return;
  }
  const action = spell?.name ?? t(command === "morale" ? "Check.morale" : `Command.${command}`);
  const window = new FreeRollWindow(t("Free.title", { action, name: unit.name }), questions, roll);
  await window.render({ force: true });
  window.element.querySelector("input")?.select();
}
