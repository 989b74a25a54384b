import { athleticsOf } from "../../data/athletics.ts";
import { t } from "../../i18n.ts";
import { beginMatch } from "../../orders/ball-game/send.ts";
import { currentMatch } from "../../orders/ball-game/current-match.ts";
import type { TeamId } from "../../rules/ball-game/match.ts";
import type { MatchPlan } from "../../rules/ball-game/requests.ts";
import type { Control } from "../base/inputs.ts";
import { warn } from "../../orders/notify.ts";
import { actions, MazticaWindow, part, scrollingPart, type Parts } from "../base/window.ts";
import { blankPlan, enlist, finalPlan, rematchPlan } from "./draft.ts";
import { bringIntoWorld, useReadyTeams } from "./ready-teams.ts";
import { setupView } from "./setup-view.ts";
import { controlOf } from "./team-control.ts";

function teamAt(element: EventTarget | null): TeamId | undefined {
  return (element as Element).closest<HTMLElement>("[data-team]")?.dataset.team as TeamId;
}

/** The actors that a drag from the sidebar or a compendium carries. */
async function draggedActors(event: DragEvent): Promise<ActorDoc[]> {
  const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
    uuid?: string;
  };
  const dragged: unknown = uuid ? await foundry.utils.fromUuid(uuid) : null;
  if (dragged instanceof Actor) return [dragged as ActorDoc];
  if (!(dragged instanceof Folder)) return [];
  const members = (dragged.contents as { uuid: string }[]).map(({ uuid }) =>
    foundry.utils.fromUuid(uuid),
  );
  const documents: unknown[] = await Promise.all(members);
  const actors = documents.filter((each) => each instanceof Actor) as ActorDoc[];
  // The first keeps goal, and a folder's contents come in no particular order.
  return actors.sort((one, other) => one.sort - other.sort);
}

class MatchSetupWindow extends MazticaWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "maztica-match-setup",
    classes: ["ball-setup"],
    window: { title: "MAZTICA.Ball.Setup.title", resizable: true },
    position: { width: 900, height: 620 },
    actions: actions<MatchSetupWindow>({
      async ready() {
        await useReadyTeams(this.plan);
        void this.render();
      },
      add(button) {
        enlist(this.plan, button.parentElement!.querySelector("select")!.value, teamAt(button)!);
        void this.render();
      },
      remove(button) {
        this.plan.roster.splice(Number(button.dataset.place), 1);
        void this.render();
      },
      async begin() {
        if (!(await beginMatch(finalPlan(this.plan)))) return;
        this.#plan = null;
        await this.close();
      },
    }),
  };

  static override PARTS: Parts = {
    terms: part("ball-game/setup-terms"),
    teams: scrollingPart("ball-game/setup-teams"),
    footer: part("ball-game/setup-footer"),
  };

  #plan: MatchPlan | null = null;

  /** The draft outlives the window's closing, until a match starts. */
  private get plan(): MatchPlan {
    if (this.#plan) return this.#plan;
    const last = currentMatch();
    return (this.#plan = last ? rematchPlan(last) : blankPlan());
  }

  protected override async _prepareContext(): Promise<object> {
    const { plan } = this;
    plan.roster = plan.roster.filter(({ actorId }) => athleticsOf(game.actors!.get(actorId)));
    const replaces = (currentMatch()?.phase ?? "over") !== "over";
    return { ...setupView(finalPlan(plan)), replaces };
  }

  protected override onOpen(): void {
    this.element.addEventListener("change", ({ target }) => this.edit(target as Control));
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.drop(event));
  }

  private edit(control: Control): void {
    if (!control.name) return;
    this.takeEdit(control, (entry) => {
      if (control.dataset.control === undefined) {
        foundry.utils.setProperty(this.plan, control.name, entry);
      } else Object.assign(this.plan.teams[teamAt(control)!], controlOf(String(entry)));
    });
  }

  private async drop(event: DragEvent): Promise<void> {
    const team = teamAt(event.target);
    if (!team) return;
    event.preventDefault();
    const athletes = (await draggedActors(event)).filter(athleticsOf);
    if (athletes.length === 0) return warn(t("Ball.Setup.cannotPlay"));
    await bringIntoWorld(athletes);
    for (const { id } of athletes) enlist(this.plan, id!, team);
    void this.render();
  }
}

export const setupWindow = new MatchSetupWindow();
