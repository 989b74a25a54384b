import { asVeteran } from "../../rules/army/aftermath.ts";
import { newBattle } from "../../rules/battle/state.ts";
import { normalFacing } from "../../rules/geometry/point.ts";
import { post } from "../../rules/turn/postings.ts";
import { strandsReserves } from "../../rules/turn/reserves.ts";
import { SIDE_IDS } from "../../rules/unit/record.ts";
import { isBuilding, isPresent, standing, type Unit } from "../../rules/unit/unit.ts";
import { battleOfToken, unitOf } from "../read-battle.ts";
import { battleModelOf, battleOf, combatantOf, sceneOf } from "../battles.ts";
import { AFTERMATH_FLAG, FOUGHT_FLAG, SIDE_FLAG } from "../campaign-flags.ts";
import { storedValue } from "../documents.ts";
import type { Leadership } from "../leaders.ts";
import { createEdit, deleteEdit, updateEdit, type Edit } from "../queue/edits.ts";
import type { Decision } from "../queue/kinds.ts";
import { isArea } from "../regions.ts";
import { currentRules } from "../rules-setting.ts";
import { scaleOf } from "../scale.ts";
import type { Recruit } from "../set-up.ts";
import { tokensToUnlink } from "../shared-actors.ts";
import { newReport } from "../report.ts";
import { newCombatant } from "./battle-edits.ts";
import { battleRequest, gamemasterOnly, validated } from "./validated.ts";
import { objectivesOn } from "./objectives.ts";
import { fitted } from "./refit.ts";
import { assigned, ownershipEdits, seatingOf } from "./seating.ts";
import { recruitsSchema, setUpSchema, text } from "./schemas.ts";
import { reportCard } from "./report-cards.ts";
import { actorEdit, combatantFields } from "./unit-edits.ts";

interface Joining {
  token: TokenDoc;
  unit: Unit;
}

/** The recruits as they stand on joining in `turn`; nothing if one of them is no unit. */
function joiningUnits(
  scene: SceneDoc,
  recruits: readonly Recruit[],
  turn: number,
): Joining[] | null {
  const joiners = new Map<string, Joining>();
  for (const { token: id, side, arrives = 0, facing } of recruits) {
    const token = scene.tokens.get(id);
    const found = token && unitOf(token);
    if (!found) return null;
    const isNew = !battleOfToken(token);
    if ((!side && !isBuilding(found)) || (isNew && !standing(found))) continue;
    // A linked token's figures are its army's, which only saving the survivors may change.
    const isVeteran = isNew && !token.actorLink && storedValue(token, FOUGHT_FLAG);
    const unit = isVeteran ? asVeteran(found) : found;
    const presence = arrives > turn ? "reserve" : unit.presence;
    const lostBefore = isNew ? unit.lost : unit.lostBefore;
    const joining = {
      side,
      arrives,
      presence,
      lostBefore,
      facing: normalFacing(facing ?? unit.facing),
    };
    joiners.set(id, { token, unit: { ...unit, ...joining } });
  }
  return [...joiners.values()];
}

function joiningEdits({ token, unit }: Joining, seating: Leadership): Edit[] {
  const marks = { [SIDE_FLAG]: unit.side, [FOUGHT_FLAG]: true };
  return [
    updateEdit(token, {
      ...fitted(token, unit),
      ...marks,
      rotation: unit.facing,
      hidden: !isPresent(unit),
    }),
    actorEdit(token.actor!, unitOf(token)!, unit),
    ...ownershipEdits(token, unit, seating),
  ];
}

/** An army that takes the field again can no longer save the survivors of its last battle. */
function lapsedOffers(joiners: readonly Joining[]): Edit[] {
  const fighting = joiners.filter(({ unit }) => unit.side);
  const armies = new Set(fighting.map(({ token }) => game.actors!.get(token.actorId!)?.folder));
  return [...armies].flatMap((army) => (army ? updateEdit(army, { [AFTERMATH_FLAG]: null }) : []));
}

/** Unlinking gives a token a new actor, so it is an order of its own, before the units join. */
function unlinking(scene: SceneDoc, recruits: readonly Recruit[]): Decision | undefined {
  const edits = tokensToUnlink(scene, recruits).map((it) => updateEdit(it, { actorLink: false }));
  return edits.length ? { edits, cards: [] } : undefined;
}

export const start = gamemasterOnly(
  validated({ scene: text, setUp: setUpSchema }, ({ scene: id, setUp }) => {
    const scene = game.scenes!.get(id);
    if (scene && battleOf(scene)) return { fault: "battleRunning" };
    const recruits = scene && joiningUnits(scene, setUp.units, 0);
    if (!recruits) return { fault: "gone" };
    const posted = new Map(recruits.map(({ unit }) => [unit.id, assigned(unit, setUp)]));
    for (const recruit of setUp.units) post(posted, recruit.token, recruit);
    const joiners = recruits.map(({ token, unit }) => ({ token, unit: posted.get(unit.id)! }));
    const units = joiners.map(({ unit }) => unit);
    const troops = units.filter((it) => !isBuilding(it));
    if (!SIDE_IDS.every((side) => troops.some((it) => it.side === side))) {
      return { fault: "noTroops" };
    }

    const { sides, players, commands } = seatingOf(setUp);
    const objectives = objectivesOn(scene, units, setUp.objectives);
    if (!objectives) return { fault: "badObjective" };
    const { units: _, turnLimit = currentRules().turnLimit, ...terms } = setUp;
    const battle = newBattle({ ...terms, sides, commands, turnLimit, objectives });
    if (strandsReserves(troops, battle.turnLimit)) return { fault: "tooLate" };
    const combat = createEdit("Combat", null, {
      _id: foundry.utils.randomID(),
      scene: id,
      active: true,
      system: { ...battle, players, squareInches: scaleOf(scene).squareInches, started: true },
      combatants: joiners.map(({ token, unit }) => newCombatant(token, unit)),
    });
    const others = game.combats!.filter((it) => it.active && it.scene?.id === id);
    const edits = [
      ...joiners.flatMap((it) => joiningEdits(it, { players, commands })),
      ...lapsedOffers(joiners),
      // A scene that was duplicated in mid-battle has that battle's spell areas.
      ...scene.regions.filter(isArea).map(deleteEdit),
      ...others.map((it) => updateEdit(it, { active: false })),
      combat,
    ];
    const report = newReport("start", battle);
    const cards = [reportCard(report, scene.name)];
    const scope = combat.data._id;
    return unlinking(scene, setUp.units) ?? { edits, cards, scope, startsOn: scene, final: true };
  }),
);

export const enlist = battleRequest({ units: recruitsSchema }, (combat, { units }) => {
  const { turn, turnLimit, players, commands } = battleModelOf(combat);
  const joiners = joiningUnits(sceneOf(combat), units, turn);
  if (!joiners) return { fault: "gone" };
  const joining = joiners.map(({ unit }) => unit);
  if (strandsReserves(joining, turnLimit)) return { fault: "tooLate" };
  const edits = joiners.flatMap(({ token, unit }) => {
    const combatant = combatantOf(combat, unit.id);
    const record = combatant
      ? updateEdit(combatant, combatantFields(null, unit))
      : createEdit("Combatant", combat, newCombatant(token, unit));
    return [...joiningEdits({ token, unit }, { players, commands }), record];
  });
  return (
    unlinking(sceneOf(combat), units) ?? {
      edits: [...edits, ...lapsedOffers(joiners)],
      cards: [],
    }
  );
});
