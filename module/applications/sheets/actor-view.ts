import { profileModelOf, type ProfileModel } from "../../data/actors/profile-model.ts";
import { t } from "../../i18n.ts";
import { battleOfToken, fightingTokenOf, unitOf, unitOfActor } from "../../orders/read-battle.ts";
import { isLocked } from "../../orders/edit-guards.ts";
import { viewOf } from "../../orders/players.ts";
import { isHero, type Profile } from "../../rules/unit/profile.ts";
import { BLANK_RECORD } from "../../rules/unit/record.ts";
import { isBuilding, type Unit } from "../../rules/unit/unit.ts";
import { badgesOf, strengthOf } from "../base/badges.ts";
import type { ControlView } from "../base/controls.ts";
import { spellsView } from "./command-view.ts";
import { adjustmentViews, statusControls, terrorControls } from "./status-view.ts";

/** An actor as the rules see it, and the battle that it is in, if any. */
export interface Subject {
  actor: ActorDoc;
  system: ProfileModel;
  unit: Unit;
  token?: TokenDoc;
  combat?: CombatDoc;
}

export function subjectOf(actor: ActorDoc): Subject {
  const token = fightingTokenOf(actor);
  const combat = token && battleOfToken(token);
  const unit = (token ? unitOf(token) : unitOfActor(actor))!;
  const system = profileModelOf(actor)!;
  if (!combat) return { actor, system, unit, token };
  const known = viewOf(combat).find(unit.id);
  if (known) return { actor, system, unit: known, token, combat };
  return { actor, system, unit: { ...unit, ...BLANK_RECORD } };
}

/** Only the GM edits the terrors faced. */
function mayEdit(path: string): boolean {
  return game.user!.isGM || !path.startsWith("system.status.faced");
}

function summaryOf(profile: Profile): string {
  const { kind, knighthood, structure, calling, training } = profile;
  if (structure) return t(`Structure.${structure}`);
  const people = t(profile.maztican ? "Sheet.maztican" : "Sheet.foreign");
  const troops = kind === "hero" ? t(`Calling.${calling}`) : t(`Training.${training}`);
  return [
    people,
    knighthood ? t(`Sheet.Knights.${knighthood}`) : troops,
    ...(isHero(profile) ? [game.i18n!.localize("TYPES.Actor.hero")] : []),
    ...profile.traits.map((trait) => t(`Trait.${trait}`)),
  ].join(" · ");
}

interface BannerView extends Record<"art" | "artPath" | "summary", string | null> {
  badges: ReturnType<typeof badgesOf>;
  strength: ReturnType<typeof strengthOf>;
}

export function bannerView({ system, unit }: Subject): BannerView {
  return {
    art: system.art,
    artPath: unit.form === "animal" && unit.profile.animal ? "system.animalImg" : "img",
    summary: summaryOf(unit.profile),
    badges: badgesOf(unit),
    strength: strengthOf(unit),
  };
}

interface BattleView extends Record<"isGM" | "isLocked" | "hasHand" | "isFighter", boolean> {
  banner: BannerView;
  commands: ReturnType<typeof import("./battle-chances.ts").commandViews>;
  spells: ReturnType<typeof spellsView>;
  abilities: ReturnType<typeof import("./abilities-view.ts").abilityViews>;
  terrors?: ControlView[];
  adjustments: ReturnType<typeof adjustmentViews>;
  status: { controls?: ControlView[]; canRestore: boolean };
}

/** The parts of a sheet that a battle can change without touching the actor. */
export async function battleView(actor: ActorDoc, editable: boolean): Promise<BattleView> {
  // It draws in most of the rules, which start-up does without.
  const { chancesOf, commandViews } = await import("./battle-chances.ts");
  const { abilityViews } = await import("./abilities-view.ts");
  const subject = subjectOf(actor);
  const { unit, combat } = subject;
  const chances = combat && chancesOf(combat, unit);
  const locked = (controls?: ControlView[]): ControlView[] | undefined =>
    controls?.map((control) => ({ ...control, locked: !mayEdit(control.name) }));
  const isWorn = unit.lost > 0 || unit.wounds > 0 || unit.morale !== "good" || unit.burning;
  const isGM = editable && game.user!.isGM;
  return {
    isGM,
    isLocked: editable && isLocked(actor),
    hasHand: isGM && (Boolean(combat) || !isBuilding(unit)),
    isFighter: !isBuilding(unit),
    banner: bannerView(subject),
    commands: editable ? commandViews(unit, chances) : [],
    spells: spellsView(actor, unit, chances),
    abilities: abilityViews(actor, unit),
    terrors: locked(terrorControls(unit)),
    adjustments: adjustmentViews(unit.adjustments),
    status: {
      controls: locked(statusControls(unit)),
      canRestore: editable && isWorn && !combat && !isLocked(actor),
    },
  };
}
