import { fateOf } from "../../applications/base/unit-states.ts";
import { t } from "../../i18n.ts";
import { isTroop } from "../../rules/unit/profile.ts";
import { isPresent } from "../../rules/unit/unit.ts";
import { Label, type Chip } from "../drawing/label.ts";
import { BLOOD, GOLD, JADE, OBSIDIAN, PAPER } from "../drawing/palette.ts";
import { DOTS, FAR_INCH } from "../drawing/dots.ts";
import { setDown } from "../drawing/pen.ts";
import { animate } from "./animation.ts";
import { burst, change, clash, IMPACT, volley } from "./blows.ts";
import { cuesOf, recoilsOf, type Cue, type Happening, type Verdict } from "./cues.ts";
import { showSpell } from "./magic.ts";
import { recoil, RECOILED, type Pin } from "./recoil.ts";
import { placeClearOf, type Place } from "./result-place.ts";
import { leaveTraces, trimTraces } from "./traces.ts";

/** Where effects are drawn, at `DOTS` to the inch: over the units, and under them. */
export interface Stage {
  air: PIXI.Container;
  ground: PIXI.Container;
  pin?: Pin;
}

/** The particles of one cue, and of all the cues of an order. From far off, more would only overlap. */
const PARTICLES = { near: { cue: 12, order: 160 }, far: { cue: 4, order: 60 } };

/** More words than this at once could not be read. */
const MOST_RESULTS = 40;

const RESULT_SCALE = 1.25;

/** Where each result that is on show started to rise. */
const places = new WeakMap<PIXI.DisplayObject, Place>();

const VERDICT_INKS: Record<Verdict, string> = {
  springs: GOLD,
  holds: JADE,
  rallies: JADE,
  balks: GOLD,
  fallsBack: GOLD,
  shaken: GOLD,
  routs: BLOOD,
  destroyed: PAPER,
};

function chipsOf({ unit, fallen, wounds, verdict }: Cue & { type: "result" }): Chip[] {
  const loss = isTroop(unit.profile) ? fallen && `−${fallen}` : wounds && `−♥${wounds}`;
  const chips: Chip[] = loss ? [{ text: loss, ground: "#b3170a", color: "#ffffff" }] : [];
  if (!verdict) return chips;
  const text = t(
    verdict === "destroyed" ? `Presence.${fateOf(unit)}` : `Canvas.Verdict.${verdict}`,
  );
  return [...chips, { text, ground: VERDICT_INKS[verdict], color: OBSIDIAN }];
}

/** Losses and morale rise from where the unit is now. With no delay they stand still. */
function showResult(
  air: PIXI.Container,
  result: Cue & { type: "result" },
  { after }: Happening,
  delay: number,
): void {
  const chips = chipsOf(result);
  if (!chips.length) return;
  const now = after.find(result.unit.id);
  const { x, y } = now && isPresent(now) ? now : result.unit;
  const [timing, moves] = [{ delay, lasts: 1800 }, delay > 0];
  const make = (): PIXI.Container => {
    // Orders can follow each other faster than a unit's last result fades.
    const name = `result ${result.unit.id}`;
    air.getChildByName(name)?.destroy({ children: true });
    const holder = new PIXI.Container();
    const { width, depth } = holder.addChild(new Label([chips])).size!;
    holder.scale.set(RESULT_SCALE);
    const wanted = { x, y, width: width * RESULT_SCALE, depth: depth * RESULT_SCALE };
    const others = air.children.flatMap((child) => places.get(child) ?? []);
    places.set(holder, placeClearOf(wanted, others));
    // Over the dust and the sparks.
    air.sortableChildren = true;
    return Object.assign(holder, { name, zIndex: 1 });
  };
  animate(air, timing, make, (label, share) => {
    setDown(label, { x, y: places.get(label)!.y - (moves ? share : 0) });
    if (moves) label.alpha = Math.min(1, 12 * share, 4 * (1 - share));
  });
}

function isInView(air: PIXI.Container, cue: Cue): boolean {
  if (cue.type === "spell") return true;
  return [cue.unit, ...("target" in cue ? [cue.target] : [])].some((unit) => {
    const { x, y } = air.worldTransform.apply({ x: unit.x * DOTS, y: unit.y * DOTS });
    return x > -100 && y > -100 && x < innerWidth + 100 && y < innerHeight + 100;
  });
}

/** Shows what an order did. It returns at once, and nothing waits for the effects to end. */
export function showEffects({ air, ground, pin }: Stage, happening: Happening): void {
  const all = cuesOf(happening);
  trimTraces(ground, happening.before);
  for (const cue of all) if (cue.type === "result") leaveTraces(ground, cue.unit, cue.fallen);
  if (document.hidden || !all.length) return;

  const moves = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const cues = all.filter((cue) => isInView(air, cue));
  const results = cues.filter((cue) => cue.type === "result");
  const isFar = air.worldTransform.a * DOTS < FAR_INCH;
  const legible = isFar ? [] : results.slice(0, MOST_RESULTS);
  const recoils = pin && moves ? recoilsOf(cues, happening) : [];
  for (const each of recoils) recoil(pin!, each);
  for (const result of legible) {
    const delay = recoils.some(({ from }) => from.id === result.unit.id) ? RECOILED : IMPACT;
    showResult(air, result, happening, moves ? delay : 0);
  }
  const particles = PARTICLES[isFar ? "far" : "near"];
  const most = Math.min(particles.cue, Math.ceil(particles.order / (cues.length - results.length)));
  for (const cue of moves ? cues : []) {
    if (cue.type === "volley") volley(air, cue.unit, cue.target, most);
    else if (cue.type === "clash") clash(air, cue.unit, cue.target, most);
    else if (cue.type === "spell") showSpell(air, cue, most);
    else if (cue.type === "change") change(air, cue.unit, most);
    else if (cue.type === "burst") burst(air, cue.unit, most);
  }
}
