import { LIGHTS } from "../../rules/ability/effect.ts";
import { profileModelOf } from "../../data/actors/profile-model.ts";
import { t } from "../../i18n.ts";
import { battleModelOf, battleOf } from "../../orders/battles.ts";
import { isArea } from "../../orders/regions.ts";
import { currentRules } from "../../orders/rules-setting.ts";
import { EDGES } from "../../rules/battle/state.ts";
import { SETTINGS } from "../../rules/house-rules/house-rules.ts";
import { SIDE_IDS, type SideId } from "../../rules/unit/record.ts";
import { isBuilding } from "../../rules/unit/unit.ts";
import { strengthOf } from "../base/badges.ts";
import { choiceControl, switchControl, wholeControl, type ControlView } from "../base/controls.ts";
import type { Entries } from "../base/form-window.ts";
import type { Entry } from "../base/inputs.ts";
import { commandsView } from "./commands-form.ts";
import { lineUpOn, type LineUp } from "./line-up.ts";
import { objectivesView } from "./objective-controls.ts";
import { scaleControl } from "./scale-control.ts";

/** The value of a token's side when it takes no part, and when it is a building nobody holds. */
export const LEFT_OUT = "out";
export const UNHELD = "none";

/** What the window does where a battle is running: change its terms, or add tokens to it. */
export type Change = "amend" | "enlist";

type Drafted = <Value extends Entry>(name: string, guess: Value) => Value;

/** Players go with the tokens that they own; if nobody owns any, those present are dealt out. */
function guessPlayers({ recruits, deployed }: LineUp, side: SideId): UserDoc[] {
  const players = game.users!.filter((user) => !user.isGM);
  const named = deployed[side]?.players;
  if (named) return players.filter((user) => named.includes(user.id));
  const owns = (user: UserDoc, which: SideId): boolean =>
    recruits.some((each) => each.side === which && each.token.testUserPermission(user, "OWNER"));
  if (players.some((user) => owns(user, "a") || owns(user, "b"))) {
    return players.filter((user) => owns(user, side) && (side === "a" || !owns(user, "a")));
  }
  const present = players.filter((user) => user.active);
  return present.filter((_, index) => SIDE_IDS[index % 2] === side);
}

/** A switch for each Region that the GM has drawn. */
function regionSwitches(scene: SceneDoc, prefix: string, drafted: Drafted) {
  return scene.regions
    .filter((region) => !isArea(region))
    .map(({ id, name }) =>
      switchControl(`${prefix}.${id}`, name, drafted(`${prefix}.${id}`, false)),
    );
}

function sideView(lineUp: LineUp, side: SideId, name: string, drafted: Drafted) {
  const home = drafted(`${side}.home`, lineUp.deployed[side]?.home ?? lineUp.homes[side]);
  const guessed = guessPlayers(lineUp, side);
  return {
    side,
    title: t(`SetUp.Side.${side}`),
    controls: [
      { name: `${side}.name`, label: t("Sheet.name"), value: name },
      choiceControl(`${side}.home`, t("SetUp.home"), home, "Edge", EDGES),
    ],
    players: game
      .users!.filter((user) => !user.isGM)
      .map((user) => {
        const field = `${side}.players.${user.id}`;
        return switchControl(field, user.name, drafted(field, guessed.includes(user)));
      }),
  };
}

function recruitViews(lineUp: LineUp, names: Record<SideId, string>, drafted: Drafted) {
  return lineUp.recruits.map(({ token, unit, side }) => {
    const chosen = drafted<string>(`side.${token.id}`, side ?? UNHELD);
    const choices = [
      ...SIDE_IDS.map((value) => ({ value, label: names[value] })),
      ...(isBuilding(unit) ? [{ value: UNHELD, label: t("SetUp.unheld") }] : []),
      { value: LEFT_OUT, label: t("SetUp.leftOut") },
    ];
    return {
      id: token.id,
      name: unit.name,
      art: profileModelOf(token.actor)?.art,
      strength: strengthOf(unit),
      sides: choices.map((choice) => ({ ...choice, selected: choice.value === chosen })),
      side: chosen,
      canArrive: !isBuilding(unit),
      arrives: drafted(`arrives.${token.id}`, null),
    };
  });
}

/** A running battle's terms, as the form names them. */
function runningEntries(combat: CombatDoc): Entries {
  const { sides, players, turnLimit, firstShock, light, groundToHold, zones } =
    battleModelOf(combat);
  const ofSides = SIDE_IDS.flatMap((side) => [
    [`${side}.name`, sides[side].name],
    [`${side}.home`, sides[side].home],
    ...zones[side].map((id) => [`${side}.zone.${id}`, true]),
    ...game.users!.map(({ id }) => [`${side}.players.${id}`, players[side].includes(id!)]),
  ]);
  const ground = groundToHold.map((id) => [`ground.${id}`, true]);
  return { ...Object.fromEntries([...ofSides, ...ground]), turnLimit, firstShock, light };
}

interface SetUpView {
  scene: string;
  heading: string;
  submit: { icon: string; label: string };
  recruits: ReturnType<typeof recruitViews>;
  commands: object;
  lastTurn: number;
  listsUnits: boolean;
  terms:
    | false
    | ({
        sides: ReturnType<typeof sideView>[];
        deploys: boolean;
        openView: ControlView | false;
        ground: ControlView[];
        objectives: object;
      } & Record<"turnLimit" | "scale" | "light" | "firstShock", ControlView>);
}

/** The form, with what the GM has entered in `draft` laid over the running battle or our guesses. */
export function setUpView(scene: SceneDoc, draft: Entries, change: Change): SetUpView {
  const combat = battleOf(scene);
  const known = { ...(combat && runningEntries(combat)), ...draft };
  const drafted: Drafted = (name, guess) => (name in known ? (known[name] as never) : guess);
  const lineUp = lineUpOn(scene);
  const nameOf = (side: SideId): string =>
    drafted(`${side}.name`, lineUp.deployed[side]?.name ?? t(`SetUp.Name.${side}`));
  const names = { a: nameOf("a"), b: nameOf("b") };
  const turnLimit = drafted("turnLimit", currentRules().turnLimit);
  const recruits = recruitViews(lineUp, names, drafted);
  const hasForeigners = lineUp.recruits.some(({ unit }) => !unit.profile.maztican);
  return {
    scene: scene.name,
    heading: t(combat ? `SetUp.${change}` : "SetUp.title"),
    submit: { icon: "fa-flag", label: t(`SetUp.Submit.${combat ? change : "start"}`) },
    recruits,
    commands: commandsView(
      scene,
      draft,
      names,
      recruits.filter(({ canArrive }) => canArrive),
    ),
    lastTurn: combat ? turnLimit : SETTINGS.turnLimit.max,
    listsUnits: !combat || change === "enlist",
    terms: (!combat || change === "amend") && {
      sides: SIDE_IDS.map((side) => ({
        ...sideView(lineUp, side, names[side], drafted),
        zone: regionSwitches(scene, `${side}.zone`, drafted),
      })),
      deploys: !combat || !battleModelOf(combat).turn,
      turnLimit: wholeControl("turnLimit", t("SetUp.turnLimit"), turnLimit, {
        ...SETTINGS.turnLimit,
        min: Math.max(SETTINGS.turnLimit.min, combat ? battleModelOf(combat).turn : 0),
      }),
      scale: scaleControl(scene),
      light: choiceControl("light", t("Ability.light"), drafted("light", "day"), "Light", LIGHTS),
      firstShock: switchControl(
        "firstShock",
        t("SetUp.firstShock"),
        drafted("firstShock", hasForeigners),
      ),
      openView:
        scene.tokenVision &&
        switchControl("openView", t("SetUp.openView"), drafted("openView", true)),
      ground: regionSwitches(scene, "ground", drafted),
      objectives: objectivesView(scene, draft, names),
    },
  };
}
