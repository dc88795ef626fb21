import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, pane, usePlayground } from "./support/browser.mjs";
import { clickAt, editor, expectLinked, expectText, linkedText, scrollTop } from "./support/editor.mjs";

const playground = usePlayground();

const TEMPLATE = `ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Hub:
    Type: Custom::Hub
  Job:
    Type: Custom::Job
    Count: 2
    Properties:
      Name: !Sub job-\${ALIYUN::Index}
  Last:
    Type: Custom::Last
    DependsOn: Job
    Properties:
      Text: !Sub on \${Hub} now
`;

const LONG = `ROSTemplateFormatVersion: '2015-09-01'
Description: first
Parameters:
  Pad: {Type: Number, Default: 1}
Resources:
  Before: {Type: Custom::Pad, Count: !Ref Pad}
  Job: {Type: Custom::Job, Count: 40}
  Last: {Type: Custom::Last}
  After: {Type: Custom::Pad, Count: !Ref Pad}
`;

const node = (page, name) => pane(page, "Graph").locator(`[data-resource="${name}"]`);

function expectNodes(page, names) {
  const selected = pane(page, "Graph").locator("[data-resource][data-selected]");
  return eventually(async () => {
    const found = await selected.evaluateAll((nodes) => nodes.map(({ dataset }) => dataset.resource));
    assert.deepEqual(found.filter((name) => name !== "Job").sort(), names);
  });
}

async function open(t, template = TEMPLATE) {
  const page = await playground.openTemplate(t, template);
  await expectText(page, "Output", /Job\[1\]/);
  return page;
}

const linkedNames = async (page) => (await linkedText(page, "Output")).filter((line) => /^Job/.test(line));

test("a counted resource and its instances light up together, from each pane", async (t) => {
  const page = await open(t);
  await clickAt(page, "Source", "  J|ob:");
  await expectNodes(page, ["Job[0]", "Job[1]"]);
  assert.deepEqual(await linkedNames(page), ["Job[0]:", "Job[1]:"]);
  assert.equal(
    await pane(page, "Output")
      .locator(".ed-key", { hasText: /^Job\[\d\]$/ })
      .count(),
    2,
  );

  await clickAt(page, "Output", "J|ob[1]:");
  await expectNodes(page, ["Job[1]"]);
  assert.equal((await linkedText(page, "Source"))[0], "Job:");

  await node(page, "Hub").click();
  await expectLinked(page, "Source", ["Hub:", "Type: Custom::Hub"]);
  await expectLinked(page, "Output", ["Hub:", "Type: Custom::Hub"]);
});

test("a value and the expression that made it light up together, from the keyboard too", async (t) => {
  const page = await open(t);
  await pane(page, "Output").getByRole("button", { name: "Resolved" }).click();
  await expectText(page, "Output", /Name: job-1/);
  await clickAt(page, "Output", "jo|b-1");
  await expectLinked(page, "Source", ["!Sub job-${ALIYUN::Index}"]);
  await expectNodes(page, ["Job[1]"]);

  await editor(page, "Source").press("ControlOrMeta+Home");
  await expectNodes(page, []);
  for (const key of Array(8).fill("ArrowDown")) await page.keyboard.press(key);
  await expectLinked(page, "Output", ["job-0", "job-1"]);
});

test("an edge and its cause light up together", async (t) => {
  const page = await open(t);
  const selectedEdges = pane(page, "Graph").locator("[data-arrow][data-selected]");
  await clickAt(page, "Source", "${H|ub}");
  await expectLinked(page, "Source", ["${Hub}"]);
  await eventually(async () => assert.equal(await selectedEdges.count(), 1));
  const edge = await selectedEdges.elementHandle();

  await clickAt(page, "Source", "DependsOn: J|ob");
  await eventually(async () => assert.equal(await edge.getAttribute("data-selected"), null));
  assert.ok((await selectedEdges.count()) > 0);
  await edge.dispatchEvent("click");
  await expectLinked(page, "Source", ["${Hub}"]);
});

test("the selection follows a change of parameter, and goes when its subject does", async (t) => {
  const page = await open(t, LONG);
  const pad = pane(page, "Parameters").getByLabel("Pad", { exact: true });
  await pad.fill("2");
  await clickAt(page, "Output", "Bef|ore[1]");
  await pad.fill("3");
  await expectText(page, "Output", /Before\[2\]/);
  await expectLinked(page, "Output", ["Before[1]:", "Type: Custom::Pad"]);
  await node(page, "Before[2]").click();
  await pad.fill("1");
  await expectLinked(page, "Output", []);
  await expectLinked(page, "Source", []);
});

test("a pick scrolls the other panes; typing and new output do not", async (t) => {
  const page = await open(t, LONG);
  await clickAt(page, "Source", "La|st:");
  await expectLinked(page, "Output", ["Last:", "Type: Custom::Last"]);
  await eventually(async () => assert.ok((await scrollTop(page, "Output")) > 1000));

  const scroller = pane(page, "Output").locator(".cm-scroller");
  await scroller.evaluate((element) => element.scrollTo(0, 800));
  const landmark = pane(page, "Output").locator(".cm-line", { hasText: "Job[20]:" });
  const place = async () => Math.round((await landmark.boundingBox()).y);
  const before = await place();
  await page.keyboard.type("x");
  await node(page, "Laxst").waitFor({ state: "attached" });
  assert.equal(await place(), before);

  // Lines arrive both above and below what is in sight.
  await pane(page, "Parameters").getByLabel("Pad", { exact: true }).fill("6");
  await eventually(async () => assert.ok((await scrollTop(page, "Output")) > 900));
  await eventually(async () => assert.ok(Math.abs((await place()) - before) <= 1));
});

test("megabytes of output stay linked, and follow an edit", async (t) => {
  const script = Array.from({ length: 400 }, (_, i) => `        echo step ${i} of a long script\n`).join("");
  const big = TEMPLATE.replace("Count: 2", "Count: 290").replace("  Last:", `      Script: |\n${script}  Last:`);
  const page = await playground.openTemplate(t, big);
  await expectText(page, "Output", /Job\[0\]/);
  await editor(page, "Source").press("ControlOrMeta+End");
  await clickAt(page, "Source", "Custom::La|st");
  await expectLinked(page, "Output", ["Custom::Last"]);
  await page.keyboard.type("te");
  await expectLinked(page, "Output", ["Custom::Latest"]);
});
