import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { eventually, pane, usePlayground } from "./support/browser.mjs";
import { clickAt, editor, expectFocus, expectText } from "./support/editor.mjs";

const playground = usePlayground();

const expectConclusion = (page, pattern) =>
  eventually(async () => assert.match(await pane(page, "Why").locator(".why-conclusion").innerText(), pattern));

test("the steps show why Job[3] waits for Job[1], and Job[0] for nothing", async (t) => {
  const example = await readFile(new URL("../examples/parallel-count.yaml", import.meta.url));
  const page = await playground.openTemplate(t, example);
  const why = pane(page, "Why");
  const step = (name) => why.getByRole("treeitem", { name });
  const pointedText = async () => (await pane(page, "Source").locator(".ed-pointed").allTextContents()).join("");
  await why.getByText("Click a value to see").waitFor();

  await pane(page, "Graph").locator('[data-resource="Job[3]"]').click();
  await expectConclusion(page, /Job\[3\] waits for Job\[1\]/);
  assert.match(await step(/Fn::Replace/).innerText(), /Job\[1\]/);
  await step(/Fn::Min/).hover();
  await eventually(async () => assert.equal(await pointedText(), "!Min [!Ref ALIYUN::Index, !Ref P]"));
  await step(/Fn::Min/).press("ArrowDown");
  await eventually(async () => assert.equal(await pointedText(), "!Ref ALIYUN::Index"));

  await why.getByLabel("Instance", { exact: true }).selectOption("Job[0]");
  await expectConclusion(page, /Job\[0\] waits for nothing/);
  assert.match(await step(/^Fn::Select/).innerText(), /""/);
  await pane(page, "Graph").locator('[data-resource="Job[0]"][data-selected]').waitFor();

  await why.getByRole("button", { name: "Previous instance" }).click();
  await expectConclusion(page, /Job\[4\] waits for Job\[2\]/);
  await pane(page, "Parameters").getByLabel("P", { exact: true }).fill("3");
  await expectConclusion(page, /Job\[4\] waits for Job\[1\]/);
  await step(/^Fn::Select/).press("Enter");
  await expectFocus(editor(page, "Source"));
  await expectConclusion(page, /Job\[4\] waits for Job\[1\]/);
});

test("it tells why a resource is left out, and which parameter a value lacks", async (t) => {
  const page = await playground.openTemplate(
    t,
    `ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Env: {Type: String, Default: test}
  Team: {Type: String}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
Resources:
  Backup: {Type: Custom::Backup, Condition: IsProd}
Outputs:
  Name:
    Value: !Join ['-', [!Ref Team, !Ref Env]]
`,
  );
  const why = pane(page, "Why");
  await why.getByRole("button", { name: "Why" }).click();
  await why.getByRole("button", { name: "Backup" }).click();
  await expectConclusion(page, /Backup.*IsProd/);
  await expectFocus(why.locator(".why"));
  assert.match(await why.getByRole("tree").innerText(), /Fn::Equals\s+false.*Env\s+"test"/s);

  await clickAt(page, "Source", "!Jo|in");
  await why.getByRole("button", { name: "Set Team" }).click();
  await expectFocus(pane(page, "Parameters").getByLabel("Team", { exact: true }));
  await page.keyboard.type("red");
  await expectConclusion(page, /red-test/);
  await pane(page, "Output").getByRole("button", { name: "Resolved" }).click();
  await expectText(page, "Output", /red-test/);
});

test("it follows the preview into a nested stack, and says what is made up", async (t) => {
  const page = await playground.openTemplate(
    t,
    `ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Zone: {Type: String}
Resources:
  Kid:
    Type: ALIYUN::ROS::Stack
    Count: 2
    Properties:
      Parameters: {Name: !Join ['/', [!Ref Zone, !Ref ALIYUN::Index]]}
      TemplateBody:
        ROSTemplateFormatVersion: '2015-09-01'
        Parameters: {Name: {Type: String}}
        Outputs: {Said: {Value: !Ref Name}}
`,
  );
  const why = pane(page, "Why");
  await expectText(page, "Output", /Kid\[0\]/);
  await clickAt(page, "Source", "!Ref Na|me");
  await expectConclusion(page, /Said is not known yet: Zone has no value/);
  await pane(page, "Output").getByRole("button", { name: "Preview" }).click();
  await expectConclusion(page, /"cn-hangzhou-.\/0"\. The preview supplied Zone\./);
  assert.match(await why.getByRole("treeitem", { name: /Ref Zone/ }).innerText(), /made up\s+A sample\./);
  await why.getByRole("button", { name: "Next instance" }).click();
  await expectConclusion(page, /"cn-hangzhou-.\/1"/);

  await editor(page, "Source").focus();
  await page.keyboard.press("ControlOrMeta+i");
  await pane(page, "Source").locator(".source-hover-invented", { hasText: "in Kid[1]" }).waitFor();
});
