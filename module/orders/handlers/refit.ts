import * as v from "valibot";
import { isPresent, type Unit } from "../../rules/unit/unit.ts";
import { battleOfToken, fightingTokenOf, unitOf } from "../read-battle.ts";
import { tokensOf } from "../copies.ts";
import { tokenPlacement } from "../placement.ts";
import { updateEdit, type UpdateEdit, type WholeEdit } from "../queue/edits.ts";
import { documentAt } from "../queue/progress.ts";
import type { HandEdit } from "../report.ts";
import { validated, gamemasterOnly } from "./validated.ts";
import { text } from "./schemas.ts";
import { handEditCards } from "./report-cards.ts";
import { artOf } from "./unit-edits.ts";

const editShape = v.object({ type: v.picklist(["update", "create", "delete"]) });

/** A token's new size and corner, if it is not as large as its unit's footprint. */
export function fitted(token: TokenDoc, unit: Unit): object {
  const placement = tokenPlacement(token.parent!, unit);
  const { width, height } = token._source;
  return placement.width === width && placement.height === height ? {} : placement;
}

function handEditOf(edit: UpdateEdit | WholeEdit, spell: string | undefined): HandEdit {
  return { action: edit.type, spell, changes: edit.type === "update" ? edit.changes : [] };
}

/** Fits an edited actor's tokens. An `edit` in battle, though already written, gets a card and an Undo. */
export const refit = gamemasterOnly(
  validated(
    {
      actor: text,
      art: v.optional(v.boolean()),
      strength: v.optional(v.boolean()),
      edit: v.optional(v.custom<UpdateEdit | WholeEdit>((it) => v.is(editShape, it))),
      spell: v.optional(v.string()),
    },
    ({ actor, art, strength, edit, spell }) => {
      const edited = documentAt(actor) as ActorDoc | undefined;
      const edits = (edited ? tokensOf(edited) : []).flatMap((token) => {
        const unit = unitOf(token);
        if (!unit) return [];
        return updateEdit(token, {
          ...fitted(token, unit),
          ...(art && { "texture.src": artOf(token.actor!, unit.form) }),
          ...(strength && battleOfToken(token) && { hidden: !isPresent(unit) }),
        });
      });
      const token = edited && fightingTokenOf(edited);
      if (!edit || !token) return { edits, cards: [] };
      const combat = battleOfToken(token)!;
      const cards = handEditCards(combat, token.id!, handEditOf(edit, spell));
      return { edits: [edit, ...edits], cards, scope: combat.id! };
    },
  ),
);
