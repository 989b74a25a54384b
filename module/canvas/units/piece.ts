import { profileModelOf } from "../../data/actors/profile-model.ts";
import { battleOfToken, unitOf } from "../../orders/read-battle.ts";
import { viewOf } from "../../orders/players.ts";
import { scaleOf } from "../../orders/scale.ts";
import { Memo } from "../../orders/memo.ts";
import type { Board } from "../../rules/battle/board.ts";
import type { Objective, SideCommand } from "../../rules/battle/state.ts";
import { enemiesTouching } from "../../rules/combat/engagement.ts";
import { meleeAttacks } from "../../rules/combat/melee.ts";
import { corners, rect, type Rect } from "../../rules/geometry/rect.ts";
import { commandOf } from "../../rules/turn/side-commands.ts";
import { footprint, layoutOf } from "../../rules/unit/footprint.ts";
import { isBuilding, isPresent, standing, type Unit } from "../../rules/unit/unit.ts";
import { Label } from "../drawing/label.ts";
import { COMMAND_INKS, JADE, PAPER } from "../drawing/palette.ts";
import { DOTS, outline } from "../drawing/pen.ts";
import type { Layers } from "../layers.ts";
import { heightOf } from "../viewed-battle.ts";
import { showLoss } from "./losses.ts";
import type { Labelled, PlateSpot } from "./plate-layout.ts";
import { plateOf, statesOf } from "./plate.ts";
import { UnitView } from "./unit-view.ts";

const drawings = new Memo<Piece, void>();

/** Whether this user sees a unit: as Foundry shows its token, despite that, or not at all. */
function sightOf(unit: Unit, view?: Board): "token" | "always" | "never" {
  if (!view) return "token";
  if (!view.find(unit.id)) return "never";
  if (unit.presence === "fled" || !standing(unit)) return isBuilding(unit) ? "always" : "never";
  return unit.presence === "present" ? "token" : "always";
}

/** Stands in for the picture, border, name and clickable area of one unit's token. */
export class Piece {
  readonly #view = new UnitView();
  readonly #border = new PIXI.Graphics();
  readonly #plate = new Label();
  #unit: Unit | undefined;
  #command: SideCommand | undefined;
  #sight: ReturnType<typeof sightOf> = "never";
  /** The kind of the objective that names the unit. */
  #stake: Objective["kind"] | undefined;
  #placed = "";
  #plateSpot: PlateSpot = { shift: { x: 0, y: 0 }, shown: false };

  constructor(
    readonly token: Token.Implementation,
    readonly layers: Layers,
    /** Called when the unit or its label has changed, or come into view. */
    readonly onChange: () => void,
  ) {
    layers.units.addChild(this.#view).addChild(this.#border);
    layers.plates.addChild(this.#plate);
    this.read();
  }

  /** Catches up with the documents. */
  read(): void {
    // The copy that Foundry drags about has its original's id.
    const document = this.layers.scene.tokens.get(this.token.document.id!) ?? this.token.document;
    const [before, stored] = [this.#unit, unitOf(document)];
    const combat = battleOfToken(document);
    const view = combat && viewOf(combat);
    const unit = view?.find(document.id!) ?? stored;
    const wasShown = this.#view.visible;
    const command = view && unit && commandOf(view.battle, unit);
    const isRegrouped = JSON.stringify(command) !== JSON.stringify(this.#command);
    this.#command = command;
    this.#unit = unit;
    this.#sight = unit ? sightOf(unit, view) : "never";
    if (unit && this.#sight !== "never") {
      this.#draw(unit, profileModelOf(document.actor)!.art, view);
    }
    if (before && unit && wasShown && unit.lost > before.lost) {
      showLoss(this.layers.aim, before, unit);
    }
    const stake = view?.battle.objectives.find((it) => it.unit === document.id)?.kind;
    if (unit !== before || stake !== this.#stake || isRegrouped) {
      this.#stake = stake;
      this.#placed = "";
      this.onChange();
    }
    this.follow();
  }

  /** Every piece is read after every order, though few have changed or met another enemy. */
  #draw(unit: Unit, art: string, board?: Board): void {
    const enemies = board && isPresent(unit) ? enemiesTouching(board, unit) : [];
    const front = this.#command && COMMAND_INKS[this.#command.colour];
    drawings.get(this, [unit, art, front, board?.rules, ...enemies], () => {
      const attacks = board ? meleeAttacks(board, unit, enemies) : [];
      const fighting = attacks.flatMap(({ figures }) => figures);
      this.#view.show(unit, art, fighting, front);
    });
  }

  /** Catches up with the token, which Foundry may be animating or dragging. */
  follow(): void {
    const { token } = this;
    const unit = this.#unit;
    const shown = this.#sight === "always" || (this.#sight === "token" && token.visible);
    if (shown !== this.#view.visible) this.onChange();
    this.#view.visible = shown;
    this.#plate.visible = shown && !token.isPreview;
    for (const part of [token.mesh, token.border, token.nameplate, token.tooltip, token.bars]) {
      if (part) part.renderable = !unit;
    }
    if (!unit) return;
    // Foundry erases the picture's shape from whatever lies under the token, as our figures do.
    if (token.mesh) token.mesh.alpha = 0;
    const { x, y, rotation, hidden } = token.document;
    const { toInches, toPixels } = scaleOf(this.layers.scene);
    const centre = toInches({ x: x + token.w / 2, y: y + token.h / 2 });
    const box = rect({ ...centre, facing: rotation }, layoutOf(unit));
    // While the token glides, Foundry must find it where our own pointer code does: at its goal.
    const ring = corners(token.isPreview ? box : footprint(unit))
      .map(toPixels)
      .flatMap((corner) => [corner.x - x, corner.y - y]);
    token.shape = new PIXI.Polygon(ring);
    token.hitArea = this.#sight === "never" ? new PIXI.Polygon([]) : token.shape;
    this.#view.alpha = (hidden && standing(unit)) || token.isPreview ? 0.55 : 1;
    const placed = [centre.x, centre.y, rotation, token.controlled, token.hover].join();
    if (shown && placed !== this.#placed) {
      this.#placed = placed;
      this.#place(unit, box);
    }
  }

  #place(unit: Unit, box: Rect): void {
    const { controlled, hover } = this.token;
    const inFocus = controlled || hover;
    this.#view.place(box, box.facing);
    this.#view.zIndex = heightOf(unit) + (inFocus ? 0.5 : 0);
    this.#border.clear().visible = inFocus;
    const ink = { color: controlled ? JADE : PAPER, width: controlled ? 0.16 : 0.1, edged: true };
    if (inFocus) outline(this.#border, corners({ ...box, x: 0, y: 0 }), ink);

    this.#plate.write(plateOf(unit, inFocus, this.#stake, this.#command));
    this.#plate.zIndex = Number(inFocus);
    this.#placePlate();
  }

  /** What the layout of labels needs to know; nothing while the unit is not shown. */
  get labelled(): Labelled | undefined {
    if (!this.#unit || !this.#plate.visible) return undefined;
    const plate = { width: this.#plate.width / DOTS, depth: this.#plate.height / DOTS };
    return {
      box: footprint(this.#unit),
      plate,
      urgent: !!this.#stake || statesOf(this.#unit).length > 0,
    };
  }

  setPlate(spot: PlateSpot): void {
    this.#plateSpot = spot;
    this.#placePlate();
  }

  #placePlate(): void {
    const { shift, shown } = this.#plateSpot;
    this.#plate.position.set(this.#view.x + shift.x * DOTS, this.#view.y + shift.y * DOTS);
    this.#plate.renderable = shown || this.#border.visible;
  }

  destroy(): void {
    this.#view.destroy({ children: true });
    this.#plate.destroy();
  }
}
