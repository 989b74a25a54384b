import { choiceControl, switchControl, type ControlView } from "../base/controls.ts";
import type { Entry } from "../base/inputs.ts";

interface CoreField {
  min?: number;
  max?: number;
  integer?: boolean;
  choices?: string[];
}

interface Model {
  schema: { getField(path: string): unknown };
}

/** The control for one field of a data model, with that field's own limits and choices. */
export function fieldControl(
  system: Model,
  path: string,
  label: string,
  { vocabulary, ...more }: Partial<ControlView> & { vocabulary?: string } = {},
): ControlView {
  const { min = 0, max = 0, integer, choices = [] } = system.schema.getField(path) as CoreField;
  const value = foundry.utils.getProperty(system, path) as Entry;
  const name = `system.${path}`;
  if (typeof value === "boolean") return { ...switchControl(name, label, value), ...more };
  if (typeof value === "number") {
    return { name, label, value, limits: { min, max, step: integer ? "1" : "any" }, ...more };
  }
  if (!vocabulary) return { name, label, value, ...more };
  return { ...choiceControl(name, label, String(value), vocabulary, choices), ...more };
}
