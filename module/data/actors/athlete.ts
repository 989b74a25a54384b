import { ATHLETICS_FIELDS, type Athletics } from "../../rules/ball-game/athletics.ts";
import { group, text } from "../../rules/fields/field.ts";
import { emblem, hasPlainToken, isPlaceholder } from "../emblems.ts";
import { dataSchema, type Schema } from "../fields.ts";
import { SystemModel } from "../system-model.ts";

export class AthleteModel extends SystemModel<Actor.Implementation> {
  declare athletics: Athletics;
  declare notes: string;

  static override defineSchema(): Schema {
    return dataSchema({ athletics: group(ATHLETICS_FIELDS), notes: text });
  }

  protected override async _preCreate(): Promise<void> {
    const actor = this.parent;
    const img = isPlaceholder(actor.img) ? emblem("athlete") : actor.img!;
    const changes: object = {
      img,
      // An athlete is one person, whose tokens share one rating and one fame.
      ...(hasPlainToken(actor) && { prototypeToken: { texture: { src: img }, actorLink: true } }),
    };
    actor.updateSource(changes);
  }
}
