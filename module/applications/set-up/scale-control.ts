import { t } from "../../i18n.ts";
import { battleOf } from "../../orders/battles.ts";
import { scaleOf } from "../../orders/scale.ts";
import type { ControlView } from "../base/controls.ts";

export const SCALE_FIELD = "squareInches";

const SQUARE_INCHES = { min: 0.01, max: 100 };

function rounded(value: number, places: number): number {
  return Number(value.toFixed(places));
}

/** The scale, with the size of the table that it gives. A running battle's cannot change. */
export function scaleControl(scene: SceneDoc): ControlView {
  const { squareInches, table } = scaleOf(scene);
  return {
    name: SCALE_FIELD,
    label: t("SetUp.squareInches"),
    value: rounded(squareInches, 3),
    limits: { ...SQUARE_INCHES, step: "any" },
    locked: !!battleOf(scene),
    hint: t("SetUp.tableSize", { width: rounded(table.width, 1), depth: rounded(table.depth, 1) }),
  };
}
