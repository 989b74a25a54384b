import fc from "fast-check";
import { expect, test } from "vitest";
import { distanceToShape, type Shape } from "../geometry/shape.ts";
import { shapesNear } from "./shapes-near.ts";

const inches = fc.integer({ min: 0, max: 40 });
const point = fc.record({ x: inches, y: inches });
const shape: fc.Arbitrary<Shape> = fc.oneof(
  fc.record({ type: fc.constant("circle" as const), x: inches, y: inches, radius: inches }),
  fc.record({
    type: fc.constant("polygon" as const),
    points: fc.uniqueArray(point, { minLength: 3, maxLength: 5, selector: ({ x }) => x }),
  }),
);

test("the shapes near a point are just those that measuring each one finds", () => {
  fc.assert(
    fc.property(fc.array(shape), point, inches, (shapes, from, reach) => {
      const measured = shapes.filter((it) => distanceToShape(it, from) <= reach);
      expect(shapesNear(shapes, from, reach)).toEqual(measured);
    }),
  );
});
