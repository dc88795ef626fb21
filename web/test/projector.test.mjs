// Every built-in lesson's "Try it", done on a projector: what it points at is in view, and no text is too small.
// LESSONS=a,b runs only those, and SHOTS=FOLDER keeps a screenshot of each.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { TRY_IT } from "./fixtures/lesson-steps.mjs";
import { eventually, usePlayground } from "./support/browser.mjs";
import { inView, smallTexts } from "./support/sight.mjs";
import { importSource } from "./support/sources.mjs";

const PROJECTOR = { width: 1280, height: 720 };
const LEAST_PX = 12;

const playground = usePlayground();
const messages = await importSource("web/test/fixtures/pane-words.ts");

test("every built-in lesson has its steps here", () => {
  const files = readdirSync(new URL("../lessons/", import.meta.url), { recursive: true });
  const ids = files.flatMap((file) => /^[^/\\]+[/\\](?!course\.md)([^/\\]+)\.md$/.exec(file)?.[1] ?? []);
  assert.deepEqual(ids.sort(), Object.keys(TRY_IT).sort());
});

/** What the steps are written with. */
function roomOf(page, language) {
  const words = Object.fromEntries(Object.entries(messages).map(([pane, all]) => [pane, all[language]]));
  const pane = (name) => page.getByRole("region", { name: words.workbench.panes[name], exact: true });
  async function see(...locators) {
    for (const locator of locators) await inView(locator);
    await eventually(async () => assert.deepEqual(await smallTexts(page, LEAST_PX), []));
  }
  return {
    page,
    words,
    pane,
    see,
    nodes: (...names) => names.map((name) => pane("graph").locator(`[data-resource="${name}"]`)),
    line: (name, text) => pane(name).locator(".cm-line", { hasText: text }).first(),
    button: (name, label) => pane(name).getByRole("button", { name: label, exact: true }),
    follow: (target) => page.locator(`.ls-pane-link[data-target="${target}"]`).first().click(),
    async click(locator) {
      await see(locator);
      await locator.click();
    },
    async set(name, value) {
      const control = pane("parameters").locator(`[data-parameter="${name}"]`).locator("input, select").first();
      await see(control);
      const isList = await control.evaluate(({ localName }) => localName === "select");
      await (isList ? control.selectOption({ label: value }) : control.fill(value));
    },
    /** Types over the last characters of a line. */
    async retype(text, count, typed) {
      await pane("source").locator(".cm-line", { hasText: text }).first().click();
      await page.keyboard.press("End");
      for (let i = 0; i < count; i++) await page.keyboard.press("Backspace");
      await page.keyboard.insertText(typed);
    },
  };
}

for (const [language, locale] of Object.entries({ en: "en-US", zh: "zh-CN" })) {
  test(`each lesson can be followed on a projector (${language})`, async (t) => {
    const page = await playground.openBlank(t, { viewport: PROJECTOR, locale, reducedMotion: "reduce" });
    await page.evaluate(() => localStorage.setItem("rosplay.settings", '{"version": 1, "largeType": true}'));
    await page.goto(`${playground.server.url}#lessons`);
    const room = roomOf(page, language);
    await room.see(page.locator(".ls-foot a"));
    for (const [id, steps] of Object.entries(TRY_IT)) {
      if (process.env.LESSONS && !process.env.LESSONS.split(",").includes(id)) continue;
      await t.test(id, async () => {
        const lesson = await page.locator(".ls-body").elementHandle();
        await page.evaluate((id) => location.assign(`#lesson=${id}`), id);
        await lesson.waitForElementState("hidden");
        await page.locator(".ls-mismatch, .ls-obstacle").first().waitFor();
        await room.see(page.locator(".ls-tally"));
        const source = room.pane("source").locator(".cm-scroller");
        assert.ok(await source.evaluate((box) => box.scrollWidth <= box.clientWidth + 1), "Source cuts off a line");
        const cut = (tabs) => tabs.filter((tab) => tab.scrollWidth > tab.clientWidth).map((tab) => tab.textContent);
        assert.deepEqual(await page.getByRole("tab").evaluateAll(cut), []);
        try {
          await steps(room);
        } finally {
          if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${language}-${id}.png` });
        }
      });
    }
  });
}
