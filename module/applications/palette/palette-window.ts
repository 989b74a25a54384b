import { freeSpace } from "../../canvas/free-space.ts";
import { putBrushDown, takeUpBrush } from "../../canvas/ground/terrain-brush.ts";
import { layers } from "../../canvas/layers.ts";
import { describeTerrain } from "../../canvas/terrain-text.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../orders/notify.ts";
import { currentRules } from "../../orders/rules-setting.ts";
import { strokeOutline, type Stroke } from "../../painter/strokes.ts";
import type { Point } from "../../rules/geometry/point.ts";
import { readEntries } from "../base/inputs.ts";
import { markTaken } from "../base/unsaved.ts";
import { actions, MazticaWindow, onHook, scrollingPart, type Parts } from "../base/window.ts";
import { swatchesFor, type Swatch } from "./swatches.ts";
import { eraseTerrain, layTerrain, terrainAt, type Undo } from "./terrain-edits.ts";

const PALETTE_ID = "maztica-palette";
const WIDTH = 264;

type Tool = Stroke | "edit" | "erase";

const ICONS: Record<Tool, string> = {
  area: "draw-polygon",
  box: "square",
  line: "slash",
  trail: "route",
  edit: "pen",
  erase: "eraser",
};

function effectsOf(swatch: Swatch): string {
  return describeTerrain(currentRules(), swatch).join(" · ");
}

/** While it is open, the left button draws the chosen terrain on the scene in view. */
class PaletteWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = {
    id: PALETTE_ID,
    classes: ["mz-palette"],
    position: { width: WIDTH },
    window: { title: "MAZTICA.Palette.title", icon: "fa-solid fa-palette" },
    actions: actions<PaletteWindow>({
      async swatch(at) {
        this.key = at.dataset.key;
        [this.tool, this.width] = [this.swatch.stroke, this.swatch.width];
        await this.render();
      },
      async tool(at) {
        this.tool = at.dataset.id as Tool;
        await this.render();
      },
      async undo() {
        await this.undos.pop()?.();
        await this.render();
      },
    }),
  };

  static override PARTS: Parts = {
    palette: scrollingPart("palette/palette"),
  };

  private swatches: Swatch[] = [];
  private key: string | undefined;
  private tool: Tool = "area";
  private width = 3;
  private readonly undos: Undo[] = [];

  private get swatch(): Swatch {
    return this.swatches.find(({ key }) => key === this.key) ?? this.swatches[0];
  }

  protected override async _prepareContext(): Promise<object> {
    if (layers) this.swatches = swatchesFor(layers.scene);
    const { swatch, tool, width } = this;
    return {
      swatches: this.swatches.map((each) => {
        return { ...each, effects: effectsOf(each), isChosen: each === swatch };
      }),
      effects: effectsOf(swatch),
      tools: Object.entries(ICONS).map(([id, icon]) => {
        return { id, icon, name: t(`Palette.tool.${id}`), isChosen: id === tool };
      }),
      hint: t(`Palette.hint.${tool}`),
      width: (tool === "line" || tool === "trail") && width,
      canUndo: this.undos.length > 0,
    };
  }

  protected override onOpen(): void {
    takeUpBrush({
      preview: (path) => ({ ring: this.outlineOf(path), color: this.swatch.color }),
      finish: (path) => void this.apply(path),
    });
    this.element.addEventListener("change", () => void this.readWidth());
    this.untilClosed(
      onHook("updateRegionBehavior", () => void this.render()),
      putBrushDown,
    );
  }

  /** Gives false, and says why, if the width is unacceptable. */
  private readWidth(): boolean {
    const entries = readEntries(this.element);
    if (entries?.width) {
      this.width = Number(entries.width);
      markTaken(this.element.querySelector("input")!);
    }
    return Boolean(entries);
  }

  private outlineOf(path: readonly Point[]): Point[] {
    const { tool, width } = this;
    return tool === "edit" || tool === "erase" ? [] : strokeOutline(tool, path, width);
  }

  private async apply(path: readonly Point[]): Promise<void> {
    if (!this.readWidth()) return;
    const { scene } = layers!;
    const ring = this.outlineOf(path);
    const region = terrainAt(scene, path[0]);
    if (ring.length) this.undos.push(await layTerrain(scene, this.swatch, ring));
    else if (region && this.tool === "erase") this.undos.push(await eraseTerrain(region));
    else if (region && this.tool === "edit") {
      const behavior = region.behaviors.find(({ type }) => String(type) === "terrain")!;
      await (behavior.sheet as MazticaWindow | null)?.render({ force: true });
    }
    await this.render();
  }
}

/** Opens the palette beside the sidebar, where it hides least of the table, or closes it. */
export async function togglePalette(): Promise<void> {
  const open = foundry.applications.instances.get(PALETTE_ID);
  if (open) return void (await open.close());
  if (!layers) return warn(t("Tracker.noScene"));
  const { right, top } = freeSpace();
  await new PaletteWindow({ position: { left: right - WIDTH, top } }).render({ force: true });
}
