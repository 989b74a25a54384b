import { DataModelValidationError } from "./client/data/data-field.ts";
import { DataModel } from "./client/data/data-model.ts";
import * as fields from "./client/data/fields.ts";
import { RegionBehaviorType, TypeDataModel } from "./client/data/type-data-model.ts";
import { CONST, foundry } from "./client/globals.ts";
import { strict } from "./client/strict.ts";
import * as utils from "./client/utils.ts";

/** Publishes what a data model needs of Foundry. It uses no DOM, so it also runs in Node. */
export function installDataLayer(): void {
  const { isPlainObject: _isPlainObject, ...helpers } = utils;
  Object.assign(foundry, {
    CONST,
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel }),
    data: strict("foundry.data", {
      fields: strict("foundry.data.fields", { ...fields }),
      regionBehaviors: strict("foundry.data.regionBehaviors", { RegionBehaviorType }),
      validation: strict("foundry.data.validation", { DataModelValidationError }),
    }),
    utils: strict("foundry.utils", helpers),
  });
  Object.assign(globalThis, { foundry, CONST });
}
