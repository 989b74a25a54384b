import { profileModelOf } from "../../data/actors/profile-model.ts";
import { battleOf } from "../../orders/battles.ts";
import { battleOfToken, unitOf } from "../../orders/read-battle.ts";
import { middleOf } from "../../orders/placement.ts";
import { viewOf } from "../../orders/players.ts";
import { scaleOf } from "../../orders/scale.ts";
import { isStale } from "../../orders/memo.ts";
import type { Board } from "../../rules/battle/board.ts";
import { enemiesTouching } from "../../rules/combat/engagement.ts";
import { meleeAttacks } from "../../rules/combat/melee.ts";
import { corners, rect, type Placement, type Rect } from "../../rules/geometry/rect.ts";
import { footprint, hasSameFootprint, layoutOf } from "../../rules/unit/footprint.ts";
import { isBuilding, isPresent, standing, type Unit } from "../../rules/unit/unit.ts";
import { DOTS } from "../drawing/dots.ts";
import { Label } from "../drawing/label.ts";
import { COMMAND_INKS, JADE, PAPER } from "../drawing/palette.ts";
import { emptyOut, setDown, showIn } from "../drawing/pen.ts";
import { stampPath } from "../drawing/stamps.ts";
import type { Pose } from "../effects/recoil.ts";
import type { Layers } from "../layers.ts";
import { heightOf } from "../viewed-battle.ts";
import { Block } from "./block.ts";
import type { Labelled, PlateSpot } from "./plate-layout.ts";
import { bannerOf, plateOf, roleOf, type Role } from "./plate.ts";
import { surroundingsOf } from "./surroundings.ts";
import { UnitView } from "./unit-view.ts";

export { surroundingsOf };

/** How much of a unit is drawn, for where the camera is. */
type Detail = "none" | "block" | "figures";

/** What all the pieces of a scene share. */
interface Setting {
  /** Its battle, as this user sees it. */
  view: Board | undefined;
  /** Pixels to the inch. */
  scale: number;
  /** Differs whenever a unit's role in the battle could. */
  roles: string;
}

export function settingOf(scene: SceneDoc): Setting {
  const combat = battleOf(scene);
  const view = combat && viewOf(combat);
  const roles = JSON.stringify([view?.battle.commands, view?.battle.objectives]);
  return { view, scale: scaleOf(scene).pixelsPerInch, roles };
}

/** Whether this user sees a unit: as Foundry shows its token, despite that, or not at all. */
function sightOf(unit: Unit, view?: Board): "token" | "always" | "never" {
  if (!view) return "token";
  if (!view.find(unit.id)) return "never";
  if (unit.presence === "fled" || !standing(unit)) return isBuilding(unit) ? "always" : "never";
  return unit.presence === "present" ? "token" : "always";
}

/** Most of the units that a step changes have only noted something. */
function standsAlike(before?: Unit, after?: Unit): boolean {
  if (!before || !after) return before === after;
  const isAsHigh = heightOf(before) === heightOf(after) && !standing(before) === !standing(after);
  return isAsHigh && hasSameFootprint(before, after);
}

/** Stands in for the picture, border, name and clickable area of one unit's token. */
export class Piece {
  readonly #view = new UnitView();
  /** Takes the place of the view while the camera is far off. */
  #block: Block | undefined;
  readonly #border = new PIXI.Container();
  readonly #banner = new Label();
  readonly #plate = new Label();
  #unit: Unit | undefined;
  /** The unit, if it is in the battle as this user sees it. */
  #seen: Unit | undefined;
  #role: Role = {};
  /** The battle as this user sees it. */
  #board: Board | undefined;
  #scale = 0;
  #roles = "";
  #art = "";
  #isShown = false;
  #isPinned = false;
  #detail: Detail = "none";
  #inFocus = false;
  #sight: ReturnType<typeof sightOf> = "never";
  #placed = "";
  #pose: Placement = { x: 0, y: 0, facing: 0 };
  #alpha = 1;
  #spot: PlateSpot = {};

  constructor(
    readonly token: Token.Implementation,
    readonly layers: Layers,
    /** Called when the unit or its label has changed, or come into view. */
    readonly onChange: () => void,
  ) {
    layers.units.addChild(this.#view);
    this.#plate.zIndex = 1;
    this.read();
  }

  /** Catches up with the documents. */
  read({ view: battle, scale, roles }: Setting = settingOf(this.layers.scene)): void {
    const seen = battle?.find(this.#seen?.id ?? this.token.document.id!);
    // Every piece is read after every order, though few have changed.
    if (seen && seen === this.#seen && scale === this.#scale && roles === this.#roles) {
      this.#board = battle;
      return this.#inFocus ? this.#draw(seen) : undefined;
    }
    // The copy that Foundry drags about has its original's id.
    const document = this.layers.scene.tokens.get(this.token.document.id!) ?? this.token.document;
    const view = seen || battleOfToken(document) ? battle : undefined;
    const [before, unit] = [this.#unit, seen ?? unitOf(document)];
    const role = view && unit ? roleOf(view.battle, unit) : {};
    const sight = unit ? sightOf(unit, view) : "never";
    const isRecast = JSON.stringify(role) !== JSON.stringify(this.#role);
    const isMoved = sight !== this.#sight || scale !== this.#scale || !standsAlike(before, unit);
    if (isRecast) this.#role = role;
    [this.#unit, this.#seen, this.#board] = [unit, seen, view];
    [this.#sight, this.#scale, this.#roles] = [sight, scale, roles];
    if (unit) this.#art = profileModelOf(document.actor)!.art;
    if (isMoved || isRecast || unit !== before) this.onChange();
    if (isMoved) {
      this.#placed = "";
      this.follow();
    }
    if (unit) this.#draw(unit);
  }

  #draw(unit: Unit): void {
    if (this.#detail === "none" || this.#isPinned) return;
    const isBlock = this.#detail === "block";
    const [art, role, inFocus] = [this.#art, this.#role, this.#inFocus];
    // Only a unit in focus shows which of its figures fight.
    const board = inFocus && isPresent(unit) ? this.#board : undefined;
    const enemies = board ? enemiesTouching(board, unit) : [];
    const from = [unit, art, isBlock, inFocus, role, board?.rules, ...enemies];
    if (!isStale(this, from)) return;
    const attacks = board ? meleeAttacks(board, unit, enemies) : [];
    const fighting = attacks.flatMap(({ figures }) => figures);
    const front = role.command && COMMAND_INKS[role.command.colour];
    if (isBlock && !isBuilding(unit)) {
      this.#view.clear();
      (this.#block ??= new Block(this.layers.units)).paint(unit, front ?? PAPER);
    } else {
      this.#block?.destroy();
      this.#block = undefined;
      this.#view.show(unit, art, fighting, front);
    }
    this.#present();
    this.#banner.write(isBlock ? [] : bannerOf(unit, role));
    this.#plate.write(inFocus ? plateOf(unit, role) : []);
  }

  /** Catches up with the token, which Foundry may be animating or dragging, and with the camera. */
  follow(): void {
    const { token } = this;
    const unit = this.#unit;
    const shown = this.#sight === "always" || (this.#sight === "token" && token.visible);
    if (shown !== this.#isShown) this.onChange();
    this.#isShown = shown;
    for (const part of [token.mesh, token.border, token.nameplate, token.tooltip, token.bars]) {
      if (part) part.renderable = !unit;
    }
    if (!unit) return this.#setDetail("none");
    // Foundry erases the picture's shape from whatever lies under the token, as our figures do.
    if (token.mesh) token.mesh.alpha = 0;
    const { x, y, rotation, hidden } = token.document;
    const { toInches, toPixels } = scaleOf(this.layers.scene);
    const centre = toInches(middleOf(token.document, this.layers.scene));
    const box = rect({ ...centre, facing: rotation }, layoutOf(unit));
    // While the token glides, Foundry must find it where our own pointer code does: at its goal.
    const ring = corners(token.isPreview ? box : footprint(unit))
      .map(toPixels)
      .flatMap((corner) => [corner.x - x, corner.y - y]);
    token.shape = new PIXI.Polygon(ring);
    token.hitArea = this.#sight === "never" ? new PIXI.Polygon([]) : token.shape;
    if (this.#isPinned) return;
    this.#alpha = (hidden && standing(unit)) || token.isPreview ? 0.55 : 1;
    const { holds, isFar } = surroundingsOf(this.layers);
    const isAbout = shown && (holds(box, box.radius) || holds(unit, box.radius));
    const placed = [centre.x, centre.y, rotation, token.controlled, token.hover].join();
    if (isAbout && placed !== this.#placed) {
      this.#placed = placed;
      this.#place(unit, box);
    }
    this.#setDetail(isAbout ? (isFar ? "block" : "figures") : "none");
    this.#draw(unit);
  }

  /** Holds it, as it last looked, in a pose of an effect's choosing; with none, lets it catch up. */
  pin(pose?: Pose): void {
    this.#isPinned = !!pose;
    this.#banner.alpha = pose?.alpha ?? 1;
    this.#placed = "";
    if (!pose) {
      this.onChange();
      return this.follow();
    }
    [this.#pose, this.#alpha] = [pose, pose.alpha];
    this.#present();
    this.#placeLabels();
  }

  /** Sets its picture down, as faint as it is to be. */
  #present(): void {
    const [pose, block] = [this.#pose, this.#block];
    // The token of a pinned unit that has left the table may be hidden already.
    const alpha = this.#isPinned || this.#detail !== "none" ? this.#alpha : 0;
    Object.assign(this.#view, { alpha, visible: alpha > 0 && (!block || this.#inFocus) });
    this.#view.place(pose, pose.facing);
    block?.place(pose, pose.facing);
    block?.show(alpha);
  }

  #setDetail(detail: Detail): void {
    if (detail !== this.#detail) this.onChange();
    this.#detail = detail;
    this.#present();
    const { plates } = this.layers;
    showIn(plates, this.#banner, detail === "figures" && !this.token.isPreview);
    showIn(plates, this.#plate, detail !== "none" && this.#inFocus && !this.token.isPreview);
  }

  #place(unit: Unit, box: Rect): void {
    const { controlled, hover } = this.token;
    const inFocus = controlled || hover;
    if (inFocus || this.#inFocus) this.onChange();
    this.#inFocus = inFocus;
    this.#pose = box;
    this.#view.zIndex = heightOf(unit) + (inFocus ? 0.5 : 0);
    emptyOut(this.#border);
    showIn(this.#view, this.#border, inFocus);
    const ink = { color: controlled ? JADE : PAPER, width: controlled ? 0.16 : 0.1, edged: true };
    if (inFocus) {
      const ring = corners({ ...box, x: 0, y: 0 });
      this.#border.addChild(...stampPath([...ring, ring[0]], ink));
    }
    this.#placeLabels();
  }

  /** What the layout of labels needs to know; nothing while no label of the unit is drawn. */
  get labelled(): Labelled | undefined {
    if (!this.#unit || !(this.#banner.parent || this.#plate.parent)) return undefined;
    return {
      box: footprint(this.#unit),
      banner: this.#banner.size,
      plate: this.#plate.size,
      isPointedAt: this.token.hover,
      isGround: !heightOf(this.#unit),
    };
  }

  /** The unit, while it is on the table for this user to see. */
  get shown(): Unit | undefined {
    return this.#isShown && !this.token.isPreview ? this.#unit : undefined;
  }

  /** Where its name plate lies, while that is on view. */
  get plateBox(): Rect | undefined {
    const { parent, renderable, size, x, y } = this.#plate;
    return parent && renderable && size
      ? rect({ x: x / DOTS, y: y / DOTS, facing: 0 }, size)
      : undefined;
  }

  setSpot(spot: PlateSpot): void {
    this.#spot = spot;
    this.#placeLabels();
  }

  #placeLabels(): void {
    const { x, y } = this.#pose;
    for (const [label, shift] of [
      [this.#banner, this.#spot.banner],
      [this.#plate, this.#spot.plate],
    ] as const) {
      label.renderable = !!shift;
      if (shift) setDown(label, { x: x + shift.x, y: y + shift.y });
    }
  }

  destroy(): void {
    this.#view.destroy({ children: true });
    this.#block?.destroy();
    this.#plate.destroy();
    this.#banner.destroy();
  }
}
