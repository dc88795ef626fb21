// What someone at the back of the room can see.
import assert from "node:assert/strict";
import { eventually } from "./browser.mjs";

/** Runs in the page. The share of an element's box that nothing clips. */
function visibleShare(element) {
  const box = element.getBoundingClientRect();
  const seen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    if (getComputedStyle(parent).overflow === "visible") continue;
    const clip = parent.getBoundingClientRect();
    for (const side of ["left", "top"]) seen[side] = Math.max(seen[side], clip[side]);
    for (const side of ["right", "bottom"]) seen[side] = Math.min(seen[side], clip[side]);
  }
  const width = Math.min(box.right, seen.right) - Math.max(box.left, seen.left);
  const height = Math.min(box.bottom, seen.bottom) - Math.max(box.top, seen.top);
  return width > 0 && height > 0 ? (width * height) / (box.width * box.height) : 0;
}

/** Waits until there are such elements, and each is in view without scrolling or panning. */
export const inView = (locator) =>
  eventually(async () => {
    const all = await locator.filter({ visible: true }).all();
    assert.ok(all.length > 0, `${locator} is not shown`);
    for (const one of all) assert.ok((await one.evaluate(visibleShare)) > 0.95, `${one} is cut off`);
  });

/** Each text on the page that is drawn smaller than `least` pixels, with its size. */
export const smallTexts = (page, least) =>
  page.evaluate((least) => {
    const found = new Set();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      if (!data.trim() || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
      // Text that is only for screen readers has a box of one pixel.
      if (element.getBoundingClientRect().height <= 1) continue;
      const size = Number.parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().d ?? 1);
      if (size < least) found.add(`${data.trim().slice(0, 30)}: ${size.toFixed(1)} px`);
    }
    return [...found];
  }, least);
