import { t } from "../../i18n.ts";
import { battleOfToken } from "../../orders/read-battle.ts";
import { tokensOf } from "../../orders/copies.ts";
import { listControl, type ControlView } from "../base/controls.ts";

function exists(actor: ActorDoc): boolean {
  const { token, pack, id } = actor;
  if (!token) return Boolean(pack) || game.actors!.has(id!);
  return Boolean(game.scenes!.get(token.parent?.id ?? "")?.tokens.get(token.id!)?.actor);
}

/** What the hand may act on when it is opened for an actor: its copies in battle, then itself. */
export function targetsOf(actor: ActorDoc): ActorDoc[] {
  if (!exists(actor)) return [];
  if (actor.token || actor.pack) return [actor];
  const copies = tokensOf(actor).filter((token) => !token.actorLink && battleOfToken(token));
  return [...copies.map((token) => token.actor!), actor];
}

export function targetControl(targets: ActorDoc[], chosen: ActorDoc): ControlView {
  const named = targets.map(({ uuid, name, token }, index) => ({
    id: uuid,
    name: token
      ? t("Hand.copy", { number: index + 1, name: token.name, scene: token.parent!.name })
      : t("Hand.original", { name }),
  }));
  return listControl("target", t("Hand.target"), chosen.uuid!, named);
}
