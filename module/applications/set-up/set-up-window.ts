import { t } from "../../i18n.ts";
import { battleModelOf, battleOf } from "../../orders/battles.ts";
import { onBattleChange } from "../../orders/changes.ts";
import { regionShape } from "../../orders/regions.ts";
import { correctScale, scaleOf } from "../../orders/scale.ts";
import { amend, enlist, startBattle } from "../../orders/set-up.ts";
import type { Edge } from "../../rules/battle/state.ts";
import type { Shape } from "../../rules/geometry/shape.ts";
import { usualZone } from "../../rules/turn/deployment-zone.ts";
import { FormWindow, type Entries } from "../base/form-window.ts";
import { entryOf, type Control } from "../base/inputs.ts";
import { warn } from "../../orders/notify.ts";
import type { SideId } from "../../rules/unit/record.ts";
import { markTaken } from "../base/unsaved.ts";
import { actions, part, scrollingPart, type Parts } from "../base/window.ts";
import { newCommand } from "./commands-form.ts";
import { SCALE_FIELD } from "./scale-control.ts";
import { facingOut } from "./line-up.ts";
import { setUpOf, termsOf, unitsOf } from "./set-up-form.ts";
import { setUpView, type Change } from "./set-up-view.ts";

/** The radius, in inches, of newly added ground to hold. */
const GROUND_RADIUS = 4;

/** In pixels, for the half of the form that a running battle needs. */
const SHORT_HEIGHT = 540;

/** Starts a battle on a scene, or changes the one that is running there. */
class SetUpWindow extends FormWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "maztica-set-up",
    window: { title: "MAZTICA.SetUp.title", icon: "fa-solid fa-flag", resizable: true },
    position: { width: 640, height: 700 },
    actions: actions<SetUpWindow>({
      async addGround() {
        const { x, y } = scaleOf(this.scene).table;
        const name = t("SetUp.newGround", { number: this.scene.regions.size + 1 });
        await this.addRegion("ground", name, { type: "circle", x, y, radius: GROUND_RADIUS });
      },
      /** It starts as the usual zone, for the GM to reshape. */
      async addZone(button) {
        const { side } = button.dataset;
        const valueOf = (field: string): string =>
          this.element.querySelector<Control>(`[name="${side}.${field}"]`)!.value;
        const points = usualZone(scaleOf(this.scene).table, valueOf("home") as Edge);
        const name = t("SetUp.newZone", { name: valueOf("name") });
        await this.addRegion(`${side}.zone`, name, { type: "polygon", points });
      },
      async addCommand(button) {
        Object.assign(
          this.draft,
          newCommand(this.scene, this.draft, button.dataset.side as SideId),
        );
        await this.render();
      },
      async removeCommand(button) {
        this.draft[`command.${button.dataset.command}.side`] = null;
        await this.render();
      },
      /** For a button that stands for a value of the form, such as one that adds a row. */
      async draftEntry(button) {
        this.draft[button.dataset.entry!] = button.dataset.value!;
        await this.render();
      },
    }),
  };

  static override PARTS: Parts = {
    banner: part("set-up/banner"),
    form: scrollingPart("set-up/form", "set-up/objectives", "set-up/recruits", "set-up/commands"),
    submit: part("sheets/submit"),
  };

  private readonly draft: Entries = {};
  private shownContents = "";

  constructor(
    readonly scene: SceneDoc,
    readonly change: Change,
  ) {
    super(battleOf(scene) ? { position: { height: SHORT_HEIGHT } } : {});
  }

  private get contents(): string {
    const { tokens, regions } = this.scene;
    const names = [...tokens, ...regions].map(({ id, name }) => `${id}${name}`);
    return `${battleOf(this.scene)?.id}${scaleOf(this.scene).pixelsPerInch}${names}`;
  }

  protected override async _prepareContext(): Promise<object> {
    this.shownContents = this.contents;
    return setUpView(this.scene, this.draft, this.change);
  }

  protected override onOpen(): void {
    this.untilClosed(
      onBattleChange(() => {
        if (this.contents !== this.shownContents) void this.render();
      }),
    );
  }

  protected override _onChangeForm(_form: unknown, event: Event): void {
    const control = event.target as Control;
    if (control.name === SCALE_FIELD) return this.rescale(control);
    // A value that will not do stays in its control, until the form is sent and names it.
    this.draft[control.name] = entryOf(control);
    markTaken(control);
    void this.render();
  }

  /** The scene takes the scale at once, so that the GM sees the units at their size on the map. */
  private rescale(control: Control): void {
    this.takeEdit(control, (inches) => correctScale(this.scene, Number(inches)));
  }

  protected async accept(entries: Entries): Promise<void> {
    // A scale that was typed just now may still be on its way to the scene.
    await this.editsSaved();
    const combat = battleOf(this.scene);
    if (!(await (combat ? this.alter(combat, entries) : this.start(entries)))) return;
    if (entries.openView) await this.scene.update({ tokenVision: false });
    await this.close();
  }

  private async start(entries: Entries): Promise<boolean | void> {
    const setUp = setUpOf(entries);
    if (typeof setUp === "string") return warn(setUp);
    const units = facingOut(this.scene, setUp.units, setUp.sides);
    return !!(await startBattle(this.scene, { ...setUp, units }));
  }

  private async alter(combat: CombatDoc, entries: Entries): Promise<boolean | void> {
    if (this.change === "enlist") {
      const units = facingOut(this.scene, unitsOf(entries), battleModelOf(combat).sides);
      return (await enlist(combat, units)).done;
    }
    const terms = termsOf(entries);
    return typeof terms === "string" ? warn(terms) : (await amend(combat, terms)).done;
  }

  /** Makes a Region, and ticks it in the form's list of that name. */
  private async addRegion(list: string, name: string, shape: Shape): Promise<void> {
    const shapes = [regionShape(this.scene, shape)];
    const region = { name, shapes, visibility: CONST.REGION_VISIBILITY.LAYER };
    const [made] = (await this.scene.createEmbeddedDocuments("Region", [region as never])) ?? [];
    if (made) this.draft[`${list}.${made.id}`] = true;
    await this.render();
  }
}

let open: SetUpWindow | undefined;

export async function openSetUp(scene: SceneDoc, change: Change = "amend"): Promise<void> {
  if (!game.user!.isGM) return;
  if (!open?.rendered || open.scene !== scene || open.change !== change) {
    await open?.close();
    open = new SetUpWindow(scene, change);
  }
  await open.render({ force: true });
}
