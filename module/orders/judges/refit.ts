import * as v from "valibot";
import { isPresent, type Unit } from "../../rules/unit/unit.ts";
import { battleOfToken, unitOf } from "../battle-field.ts";
import { tokensOf } from "../copies.ts";
import type { ActorDoc, TokenDoc } from "../documents.ts";
import { tokenPlacement } from "../placement.ts";
import { updateEdit } from "../queue/edits.ts";
import { documentAt } from "../queue/progress.ts";
import { checked, gamemasterOnly } from "./checked.ts";
import { text } from "./shapes.ts";
import { artOf } from "./unit-edits.ts";

/** A token's new size and corner, if it is not as large as its unit's footprint. */
export function fitted(token: TokenDoc, unit: Unit): object {
  const placement = tokenPlacement(token.parent!, unit);
  const { width, height } = token._source;
  return placement.width === width && placement.height === height ? {} : placement;
}

export const refit = gamemasterOnly(
  checked({ actor: text, art: v.boolean(), strength: v.boolean() }, ({ actor, art, strength }) => {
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
    return { edits, cards: [] };
  }),
);
