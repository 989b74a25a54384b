import { emblem, isPlaceholder } from "./emblems.ts";
import { SystemModel } from "./system-model.ts";

/** The `system` of a spell or an ability. */
export abstract class ItemModel extends SystemModel<Item.Implementation> {
  declare notes: string;

  /** What the rules know of this item. */
  protected read<Known extends object>(blank: Known): Known {
    const stored = Object.entries(this).filter(([key]) => key in blank);
    const { id, name } = this.parent;
    return { ...blank, ...Object.fromEntries(stored), id: id ?? "", name };
  }

  /** An item that arrives inside a new actor gets no picture of its own. */
  get art(): string {
    return isPlaceholder(this.parent.img) ? emblem(this.parent.type) : this.parent.img!;
  }

  protected override async _preCreate(): Promise<void> {
    this.parent.updateSource({ img: this.art });
  }
}
