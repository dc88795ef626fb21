// The main path through the product, in Firefox and WebKit. Run it with `make test-browsers`.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { eventually } from "../support/browser.mjs";
import { inline } from "../support/embed.mjs";
import { serve } from "../support/server.mjs";
import { firefox, webkit } from "./drivers.mjs";

// A click to the right of the last line puts the caret where a digit can be added to the Count.
const TEMPLATE = `ROSTemplateFormatVersion: '2015-09-01'
Description: 中文模板
Resources:
  Net:
    Type: ALIYUN::ECS::VPC
  Job:
    Type: ALIYUN::ROS::Sleep
    DependsOn: Net
    Count: 1`;

/** Runs in the page: the text and middle of each visible match, in the embed if there is one. */
function findAll(selector) {
  const root = document.querySelector("ros-playground")?.shadowRoot ?? document;
  return [...root.querySelectorAll(selector)].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const text = element.getAttribute("data-resource") ?? element.textContent.trim();
    return width > 0 ? { text, x: Math.round(x + width * 0.8), y: Math.round(y + height / 2) } : [];
  });
}

const linesOf = (pane) => `[role=region][aria-label=${pane}] .cm-line`;

for (const launch of [firefox, webkit]) {
  describe(launch.name, () => {
    let browser, site, docs;
    before(async () => {
      [site, docs] = [await serve({ cors: true }), await serve()];
      site.routes.set("jobs.yaml", TEMPLATE);
      browser = await launch();
    });
    after(async () => {
      site.close();
      docs.close();
      await browser?.close();
    });

    const find = (selector, pattern) =>
      eventually(async () => {
        const all = await browser.evaluate(findAll, selector);
        const found = all.find(({ text }) => pattern.test(text));
        return found ?? assert.fail(`No ${pattern} among ${JSON.stringify(all.map(({ text }) => text))}`);
      });

    async function click(selector, pattern) {
      const { x, y } = await find(selector, pattern);
      await browser.click(x, y);
    }

    async function makeCount12() {
      await find(linesOf("Output"), /^Job\[0\]:$/);
      await click(linesOf("Source"), /^Count: 1$/);
      await browser.type("2");
    }

    async function showsCount12() {
      await find(linesOf("Source"), /^Count: 12$/);
      await find(linesOf("Output"), /^Description: 中文模板$/);
      await find(linesOf("Output"), /^Job\[1\]:$/);
      await find("[data-resource]", /^Job(\[11\])?$/);
    }

    it("typing updates the output and the graph", async () => {
      await browser.visit(`${site.url}?src=jobs.yaml`);
      await makeCount12();
      await showsCount12();
    });

    it("a reload keeps the edit", async () => {
      await browser.reload();
      await showsCount12();
    });

    it("a share link opens where nothing is stored", async () => {
      await click("button", /^Share$/);
      const link = await eventually(async () => {
        const hash = await browser.evaluate(() => location.hash);
        assert.match(hash, /^#share=/);
        return hash;
      });
      await browser.visit(docs.url + link);
      await showsCount12();
    });

    it("an embed works on another site", async () => {
      const script = `<script src="${site.url}embed.js"></script>`;
      docs.routes.set("docs.html", `<!doctype html><html lang="en">${script}${inline(`${TEMPLATE}\n`)}`);
      await browser.visit(`${docs.url}docs.html`);
      await makeCount12();
      await showsCount12();
    });
  });
}
