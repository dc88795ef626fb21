import assert from "node:assert/strict";
import { eventually, pane } from "./browser.mjs";

export const editor = (page, name) => pane(page, name).locator(".cm-content");

/** The lines that an editor has drawn: all of a short text, the part in sight of a long one. */
export async function shownText(page, name) {
  return (await editor(page, name).locator(".cm-line").allTextContents()).join("\n");
}

export function expectText(page, name, pattern) {
  return eventually(async () => assert.match(await shownText(page, name), pattern));
}

/** The text of each highlight that links an editor to the selection, without indentation. */
export async function linkedText(page, name) {
  const texts = await pane(page, name).locator(".ed-linked, .ed-linked-line").allTextContents();
  return texts.map((text) => text.trim());
}

export function expectLinked(page, name, texts) {
  return eventually(async () => assert.deepEqual(await linkedText(page, name), texts));
}

export const scrollTop = (page, name) =>
  pane(page, name)
    .locator(".cm-scroller")
    .evaluate((scroller) => scroller.scrollTop);

/** Where on the screen the `|` in `marked` is, in the first drawn line that has the text around it. */
export function pointAt(page, name, marked) {
  const find = (content, marked) => {
    const text = marked.replace("|", "");
    const line = [...content.querySelectorAll(".cm-line")].find((line) => line.textContent.includes(text));
    if (!line) throw new Error(`No line has ${text}`);
    line.scrollIntoView({ block: "nearest" });
    content.parentElement.scrollLeft = 0;
    let offset = line.textContent.indexOf(text) + marked.indexOf("|");
    const nodes = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    while (offset > nodes.nextNode().length) offset -= nodes.currentNode.length;
    const range = new Range();
    range.setStart(nodes.currentNode, offset);
    const { x, y, height } = range.getBoundingClientRect();
    return [x + 1, y + height / 2];
  };
  return eventually(() => editor(page, name).evaluate(find, marked));
}

export async function clickAt(page, name, marked) {
  await page.mouse.click(...(await pointAt(page, name, marked)));
}

export function expectFocus(locator) {
  return eventually(async () => assert.ok(await locator.evaluate((element) => element.matches(":focus"))));
}

/** Runs an action that saves a file, and gives the file's name and text. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const chunks = await (await download.createReadStream()).toArray();
  return { name: download.suggestedFilename(), text: Buffer.concat(chunks).toString() };
}
