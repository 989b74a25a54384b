import { packOf } from "../../content/packs.ts";
import { profileModelOf } from "../../data/actors/profile-model.ts";
import { t } from "../../i18n.ts";
import { isHero, type Profile } from "../../rules/unit/profile.ts";
import { choiceControl, type ControlView } from "../base/controls.ts";
import { entryOf } from "./actor-entries.ts";
import { worldUnits } from "./armies.ts";
import { rowView, type RowView } from "./roster-view.ts";

const isNative = ({ kind, maztican }: Profile): boolean => kind === "unit" && maztican;

const GROUPS: Record<string, (profile: Profile) => boolean> = {
  all: () => true,
  regulars: (profile) => isNative(profile) && profile.training === "regular",
  irregulars: (profile) => isNative(profile) && profile.training === "irregular",
  missile: ({ line }) => line.missileAttack !== "",
  knights: ({ kind }) => kind === "knight",
  heroes: isHero,
  foreigners: ({ maztican }) => !maztican,
  buildings: ({ kind }) => kind === "building",
};

const MOST_SHOWN = 150;

interface CatalogueView {
  controls: ControlView[];
  troops: (RowView & { id: string })[];
  unshown: number;
}

/** The troops that the builder offers, from the compendium or the world, and its filter on them. */
export class TroopCatalogue {
  readonly filter = { search: "", group: "all", source: "compendium" };
  private compendium?: Promise<ActorDoc[]>;

  async find(id: string): Promise<ActorDoc | undefined> {
    return (await this.actors()).find((actor) => actor.id === id);
  }

  async view(): Promise<CatalogueView> {
    const { search, group, source } = this.filter;
    const words = search.toLowerCase().split(/\s+/);
    const found = (await this.actors())
      .filter((actor) => GROUPS[group](profileModelOf(actor)!.profile))
      .map((actor) => ({ id: actor.id!, ...rowView(entryOf(actor)) }))
      .filter(({ name, about }) =>
        words.every((word) => `${name} ${about}`.toLowerCase().includes(word)),
      );
    return {
      controls: [
        choiceControl("group", t("Armies.show"), group, "Armies.Group", Object.keys(GROUPS)),
        choiceControl("source", t("Armies.from"), source, "Armies.Source", ["compendium", "world"]),
      ],
      troops: found.slice(0, MOST_SHOWN),
      unshown: Math.max(0, found.length - MOST_SHOWN),
    };
  }

  private async actors(): Promise<ActorDoc[]> {
    if (this.filter.source === "world") return worldUnits();
    const place = (actor: ActorDoc): number => actor.folder?.sort ?? 0;
    return (this.compendium ??= packOf("troops")
      .getDocuments()
      .then((actors) => actors.toSorted((a, b) => place(a) - place(b) || a.sort - b.sort)));
  }
}
