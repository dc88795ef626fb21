import assert from "node:assert/strict";
import { eventually } from "./browser.mjs";

export const resource = (scope, name) => scope.locator(`[data-resource=${JSON.stringify(name)}]`);

/** Waits until the drawn nodes that match `selector` are these. */
export function expectNodes(scope, names, selector = "") {
  const drawn = scope.locator(`[data-resource]${selector}`);
  return eventually(async () =>
    assert.deepEqual(await drawn.evaluateAll((all) => all.map((one) => one.dataset.resource)), names),
  );
}

/** Waits until the arrows that match `selector` have these accessible names. */
export function expectArrows(scope, names, selector = "") {
  return eventually(async () =>
    assert.deepEqual(await scope.locator(`[data-arrow]${selector} > title`).allTextContents(), names),
  );
}

/** Where a node's card is on the screen. */
export const boxOf = (scope, name) =>
  resource(scope, name)
    .locator(".gv-box")
    .evaluate((box) => box.getBoundingClientRect().toJSON());

export async function isInView(scope, name) {
  const [box, view] = [await boxOf(scope, name), await scope.getByRole("application").boundingBox()];
  const within = (axis, size) => box[axis] >= view[axis] - 2 && box[axis] + box[size] <= view[axis] + view[size] + 2;
  return within("x", "width") && within("y", "height");
}

/** Clicks the middle of an arrow's line, which the middle of its bounding box seldom is. */
export async function clickArrow(scope, name) {
  const line = scope.getByRole("button", { name }).locator(".gv-hit");
  const { x, y } = await line.evaluate((path) =>
    DOMPoint.fromPoint(path.getPointAtLength(path.getTotalLength() / 2))
      .matrixTransform(path.getScreenCTM())
      .toJSON(),
  );
  await line.page().mouse.click(x, y);
}
