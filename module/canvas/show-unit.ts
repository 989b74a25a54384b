import { t } from "../i18n.ts";
import { battleOfToken, unitOf } from "../orders/read-battle.ts";
import { warn } from "../orders/notify.ts";
import { viewOf } from "../orders/players.ts";
import { isInView, panTo } from "./camera.ts";
import { layers } from "./layers.ts";

/** Selects a token if this user may. Warns, and gives false, if its scene is not in view. */
export function selectToken(token: TokenDoc, { adds = false } = {}): boolean {
  if (layers?.scene !== token.parent) {
    warn(t("Canvas.otherScene", { scene: token.parent?.name ?? "" }));
    return false;
  }
  // Foundry selects nothing on a layer that is not active, as after drawing terrain.
  if (!canvas!.tokens!.active) canvas!.tokens!.activate();
  const object = canvas!.tokens!.get(token.id!);
  if (adds && object?.controlled) object.release();
  else if (object?.isOwner && object.visible) object.control({ releaseOthers: !adds });
  return true;
}

/**
 * Selects a unit if this user may, and pans to it unless that shows where it is. As a Shift-click on
 * the map does, `adds` puts it among those selected or takes it out, and leaves the camera alone.
 */
export function showUnit(token: TokenDoc, { adds = false } = {}): void {
  const [unit, combat] = [unitOf(token), battleOfToken(token)];
  if (!unit || (combat && !viewOf(combat).find(unit.id))) return;
  if (!selectToken(token, { adds }) || adds) return;
  const isMarked = canvas!.tokens!.get(token.id!)?.controlled && isInView(unit);
  if (!isMarked) panTo(unit);
}
