import { KnightModel } from "../../data/actors/knight.ts";
import type { ProfileModel } from "../../data/actors/profile-model.ts";
import { t } from "../../i18n.ts";
import { canTakeAnimalForm } from "../../rules/knight/forms.ts";
import { isHero, isTroop, TRAITS, type RosterLine } from "../../rules/unit/profile.ts";
import { switchControl, type ControlView } from "../base/controls.ts";
import { fieldControl } from "./field-control.ts";
import { shownPeoples } from "./peoples.ts";

type LinePath = "line" | "animal";

const MACHINE_FIELDS = ["leastRange", "reload", "crew", "indirect"] as const;

function tile(system: ProfileModel, path: string, stat: string): ControlView {
  const short = t(`StatShort.${stat}`);
  const isDice = stat === "attack";
  return fieldControl(system, path, t(`Stat.${stat}`), { layout: "mz-tile", short, isDice });
}

function missileControls(system: ProfileModel, path: LinePath, line: RosterLine): ControlView[] {
  if (line.missile === "none") return [];
  const { short, medium, long } = line.range;
  const isMachine =
    line.missile === "siege" || line.missile === "other" || MACHINE_FIELDS.some((key) => line[key]);
  const dice = { isDice: true, optional: true, placeholder: "—" };
  return [
    fieldControl(system, `${path}.missileAttack`, t("Stat.missileAttack"), dice),
    {
      name: `system.${path}.range`,
      label: t("Sheet.ranges"),
      value: long ? `${short}/${medium}/${long}` : "",
      placeholder: "–/–/–",
    },
    ...(isMachine ? MACHINE_FIELDS : []).map((key) =>
      fieldControl(system, `${path}.${key}`, t(`Stat.${key}`)),
    ),
  ];
}

function lineView(system: ProfileModel, path: LinePath, line: RosterLine) {
  const field = (stat: string, more = {}): ControlView =>
    fieldControl(system, `${path}.${stat}`, t(`Stat.${stat}`), more);
  const stat = (name: string): ControlView => tile(system, `${path}.${name}`, name);
  const cannotShoot = line.missile !== "none" && !(line.missileAttack && line.range.long);
  return {
    title: t("Sheet.rosterLine"),
    tiles: [
      stat("attack"),
      stat("armor"),
      ...(system.kind === "knight" ? [] : [tile(system, "hits", "hits")]),
      ...(isHero(system.profile) ? [] : [stat("morale")]),
      stat("move"),
    ],
    controls: [
      field("weapon", { vocabulary: "Weapon" }),
      field("chargeAttack", { isDice: true, optional: true, placeholder: "—" }),
      field("fly"),
      field("missile", { vocabulary: "Missile" }),
      ...missileControls(system, path, line),
    ],
    warning: cannotShoot && t("Sheet.cannotShoot"),
  };
}

/** One roster line, or a knight's two. */
export function lineViews(
  system: ProfileModel,
): (ReturnType<typeof lineView> & { closed?: string | false })[] {
  const { profile, status } = system;
  if (profile.kind === "building") return [];
  const human = lineView(system, "line", profile.line);
  if (!(system instanceof KnightModel) || !profile.animal) return [human];
  const form = (name: string, art: string | null, artPath: string) => ({
    form: name,
    title: t(`Form.${name}`),
    isPresent: status.form === name,
    art,
    artPath,
  });
  return [
    { ...human, ...form("human", system.parent.img, "img") },
    {
      ...lineView(system, "animal", profile.animal),
      ...form("animal", system.animalArt, "system.animalImg"),
      closed: !canTakeAnimalForm(profile) && t("Sheet.tooFewHits"),
    },
  ];
}

/** What stands above the roster lines, and is the same in any form. */
export function sharedControls(system: ProfileModel): ControlView[] {
  const { profile } = system;
  const stat = (name: string): ControlView => fieldControl(system, name, t(`Stat.${name}`));
  const choice = (name: string, vocabulary: string): ControlView =>
    fieldControl(system, name, t(`Sheet.${name}`), { vocabulary });
  switch (profile.kind) {
    case "unit":
      return [stat("figures"), choice("training", "Training"), stat("points")];
    case "hero":
      return [choice("calling", "Calling"), stat("command"), stat("charisma"), stat("points")];
    case "building":
      return [choice("structure", "Structure"), stat("hits"), stat("points")];
    case "knight":
      return [
        choice("knighthood", "Knighthood"),
        ...(isTroop(profile) ? ["figures"] : ["command", "charisma"]).map(stat),
        stat("hits"),
        stat("points"),
        fieldControl(system, "asHero", t("Sheet.asHero")),
      ];
  }
}

export function detailsView(system: ProfileModel): {
  notes: string;
  playsBall?: boolean;
  controls: ControlView[];
  switches?: ControlView[];
} {
  const { profile, notes } = system;
  const field = (path: string, key: string, more = {}): ControlView =>
    fieldControl(system, path, t(`Sheet.${key}`), more);
  if (profile.kind === "building") {
    return { notes, controls: [field("base.width", "width"), field("base.depth", "depth")] };
  }
  return {
    notes,
    playsBall: profile.kind === "hero",
    controls: [
      field("base.width", "baseWidth"),
      field("base.depth", "baseDepth"),
      ...(["people", "hates"] as const).map((key) =>
        field(key, key, {
          value: shownPeoples(profile[key]),
          optional: true,
          hint: t(`Sheet.${key}Hint`),
        }),
      ),
      field("body", "body", { vocabulary: "Body" }),
    ],
    switches: [
      field("maztican", "maztican"),
      ...TRAITS.map((trait) =>
        switchControl(
          `system.traits.${trait}`,
          t(`Trait.${trait}`),
          profile.traits.includes(trait),
        ),
      ),
    ],
  };
}
