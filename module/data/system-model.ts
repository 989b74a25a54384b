import type { EmptyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";

/**
 * A model whose fields are typed by the rules' own interfaces. Each subclass states them with
 * `declare`, because a class field would overwrite the data with `undefined`.
 */
export abstract class SystemModel<Parent extends foundry.abstract.Document.Any> extends foundry
  .abstract.TypeDataModel<EmptyObject, Parent> {}
