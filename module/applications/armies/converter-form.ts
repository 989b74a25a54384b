import { t } from "../../i18n.ts";
import type { Troops } from "../../rules/army/converted-profile.ts";
import { STATISTIC_LIMITS } from "../../rules/army/statistics.ts";
import {
  CALLINGS,
  LIMITS,
  MISSILES,
  TRAININGS,
  WEAPONS,
  type Calling,
  type Missile,
  type Training,
  type Weapon,
} from "../../rules/unit/profile.ts";
import { choiceControl, switchControl, wholeControl, type ControlView } from "../base/controls.ts";

/** An ordinary warrior, and a medium warhorse for one who is mounted. Null is an empty number. */
export const BLANK_FORM = {
  name: "",
  kind: "unit" as "unit" | "hero",
  figures: 24,
  training: "regular" as Training,
  calling: "warrior" as Calling,
  command: 6,
  charisma: null as number | null,
  advances: "hitDice" as "hitDice" | "level",
  class: "",
  level: "5",
  classThac0: null as number | null,
  maztican: true,
  armorClass: 8,
  hitDice: "1",
  thac0: 20,
  damage: "1d8",
  movement: "12",
  morale: "",
  flight: null as number | null,
  weapon: "maca" as Weapon,
  chargeDamage: "",
  missile: "none" as Missile,
  missileDamage: "1d6",
  short: 5,
  medium: 10,
  long: 15,
  mounted: false,
  "mount.armorClass": 7,
  "mount.hitDice": "3+3",
  "mount.movement": 18,
  "mount.flight": null as number | null,
};

type ConverterForm = typeof BLANK_FORM;
type FieldName = keyof ConverterForm;

export function fieldLabel(field: string): string {
  return t(`Converter.${field.replace("mount.", "Mount.")}`);
}

function hasClass(form: ConverterForm): boolean {
  return form.advances === "level";
}

export function troopsOf(form: ConverterForm): Troops {
  const { kind, figures, training, calling, command, maztican } = form;
  const { armorClass, hitDice, thac0, damage, movement, weapon, missile, missileDamage } = form;
  const { short, medium, long } = form;
  const mount = {
    armorClass: form["mount.armorClass"],
    hitDice: form["mount.hitDice"],
    movement: form["mount.movement"],
    flight: form["mount.flight"] ?? undefined,
  };
  const isCharacter = hasClass(form);
  return {
    kind,
    maztican,
    ...(kind === "hero" ? { command, ...(!isCharacter && { calling }) } : { figures, training }),
    statistics: {
      armorClass,
      ...(isCharacter
        ? {
            class: form.class || t("Converter.fighter"),
            level: form.level,
            thac0: form.classThac0 ?? undefined,
          }
        : { hitDice, thac0 }),
      ...(kind === "hero" && { charisma: form.charisma ?? undefined }),
      damage,
      movement,
      weapon,
      morale: form.morale || undefined,
      flight: form.flight ?? undefined,
      chargeDamage: form.chargeDamage || undefined,
      ...(missile !== "none" && { missile, missileDamage, range: { short, medium, long } }),
      ...(form.mounted && { mount }),
    },
  };
}

/** The form's controls, panel by panel, without those that the choices so far leave out. */
export function formPanels(form: ConverterForm): { title: string; controls: ControlView[] }[] {
  const text = (field: FieldName, more: Partial<ControlView> = {}): ControlView => ({
    name: field,
    label: fieldLabel(field),
    value: form[field],
    ...more,
  });
  const number = (field: FieldName, limits: { min: number; max: number }): ControlView => ({
    ...wholeControl(field, fieldLabel(field), form[field] as number | null, limits),
    optional: BLANK_FORM[field] === null,
  });
  const choice = (field: FieldName, vocabulary: string, choices: readonly string[]): ControlView =>
    choiceControl(field, fieldLabel(field), String(form[field]), vocabulary, choices);
  const tick = (field: FieldName): ControlView =>
    switchControl(field, fieldLabel(field), !!form[field]);
  const { armorClass, thac0, movement, flight, charisma } = STATISTIC_LIMITS;

  const role =
    form.kind === "hero"
      ? [
          ...(hasClass(form) ? [] : [choice("calling", "Calling", CALLINGS)]),
          number("command", LIMITS.command),
          number("charisma", charisma),
        ]
      : [choice("training", "Training", TRAININGS), number("figures", LIMITS.figures)];
  const skill = hasClass(form)
    ? [
        text("class", { optional: true, placeholder: t("Converter.fighter") }),
        text("level", { placeholder: "5/4" }),
        { ...number("classThac0", thac0), placeholder: t("Converter.byLevel") },
      ]
    : [text("hitDice", { placeholder: "4+1" }), number("thac0", thac0)];
  const shooting = [
    text("missileDamage"),
    ...(["short", "medium", "long"] as const).map((band) => number(band, LIMITS.range)),
  ];
  const mount = [
    number("mount.armorClass", armorClass),
    text("mount.hitDice"),
    number("mount.movement", movement),
    number("mount.flight", flight),
  ];
  const panels = {
    troops: [
      text("name", { optional: true, placeholder: t("Converter.unnamed") }),
      choice("kind", "RosterKind", ["unit", "hero"]),
      ...role,
      tick("maztican"),
      tick("mounted"),
    ],
    statistics: [
      choice("advances", "Converter.Advances", ["hitDice", "level"]),
      ...skill,
      number("armorClass", armorClass),
      text("damage", { placeholder: "1d4/1d4/1d8" }),
      text("movement", { placeholder: "9, Fl 18" }),
      number("flight", flight),
      text("morale", { optional: true }),
      text("chargeDamage", { optional: true }),
    ],
    arms: [
      choice("weapon", "Weapon", WEAPONS),
      choice("missile", "Missile", MISSILES),
      ...(form.missile === "none" ? [] : shooting),
    ],
    ...(form.mounted && { mount }),
  };
  return Object.entries(panels).map(([key, controls]) => ({
    title: t(`Converter.Panel.${key}`),
    controls,
  }));
}
