import { freeOrderSchema } from "../../rules/battle/free-orders.ts";
import { FREE_TARGET, resolveFree } from "../../rules/battle/free-roll.ts";
import { fightingTokenOf, unitOf, unitOfActor } from "../read-battle.ts";
import { tokensOf } from "../copies.ts";
import { documentAt } from "../queue/progress.ts";
import { currentRules } from "../rules-setting.ts";
import { newReport, type Report } from "../report.ts";
import { validated } from "./validated.ts";
import { text } from "./schemas.ts";
import { reportCard } from "./report-cards.ts";
import { actorEdit, tokenEdit } from "./unit-edits.ts";

export const free = validated(
  { actor: text, order: freeOrderSchema },
  (payload, { sender, dice }) => {
    const { order } = payload;
    if (payload.actor.startsWith("Compendium.")) return { fault: "inCompendium" };
    const document = documentAt(payload.actor);
    const actor = document?.documentName === "Actor" ? (document as ActorDoc) : undefined;
    const unit = actor && unitOfActor(actor);
    if (!unit) return { fault: "gone" };
    if (!actor.testUserPermission(sender, "OWNER")) return { fault: "forbidden" };
    if (fightingTokenOf(actor)) return { fault: "stale" };

    const outcome = resolveFree(unit, order, currentRules(), dice);
    if (outcome.refusal) return { refusal: outcome.refusal };
    const after = outcome.changes.units.find((it) => it.after.id === unit.id)?.after ?? unit;
    const ofTokens = tokensOf(actor).flatMap((token) => {
      const shown = unitOf(token);
      const follows = token.actor === actor && shown;
      return follows ? tokenEdit(token, shown, { ...shown, form: after.form }) : [];
    });
    const report: Report = {
      ...newReport(order.type),
      unit: unit.id,
      events: outcome.events,
      cast: { [unit.id]: { name: unit.name, uuid: (actor.token ?? actor).uuid, side: null } },
    };
    if ("target" in order) {
      report.cast[FREE_TARGET] = { name: order.target.name, uuid: null, side: null };
    }
    const edits = [actorEdit(actor, unit, after), ...ofTokens];
    return { edits, cards: [reportCard(report, unit.name)] };
  },
);
