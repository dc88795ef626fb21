import assert from "node:assert/strict";
import { test } from "node:test";
import { seriousViolations } from "./support/axe.mjs";
import { eventually, pane, setSource, usePlayground } from "./support/browser.mjs";
import { expectFocus, expectText } from "./support/editor.mjs";
import { button, CLIPBOARD, field, linkTo, share, workIn } from "./support/page.mjs";

const playground = usePlayground();

const template = `ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Word: {Type: String, NoEcho: true}
Resources:
  Address: {Type: ALIYUN::VPC::EIP}
Outputs:
  Site: {Value: !Sub 'http://admin:\${Word}@\${Address.EipAddress}/'}
  Known: {Value: !Join ['-', [a, b]]}
`;
const marked = (page) => pane(page, "Output").locator(".cm-content .ed-invented").allInnerTexts();
const isPreview = (page) => button(page, "Preview").evaluate((one) => one.ariaPressed === "true");

test("made-up values are marked, and an override lasts through a reload and a link", async (t) => {
  const page = await playground.open(t, linkTo({ template }), CLIPBOARD);
  await pane(page, "Output").getByText("Preview", { exact: true }).click();
  await expectText(page, "Output", /http:\/\/admin:\*{6}@203\.0\.113\.10\//);
  assert.deepEqual(await marked(page), ["203.0.113.10"]);

  await page.getByRole("button", { name: /^Change them/ }).click();
  await page.getByRole("dialog").getByLabel("Address.EipAddress").fill("198.51.100.7");
  assert.deepEqual(await seriousViolations(page), []);
  await page.keyboard.press("Escape");
  await expectText(page, "Output", /@198\.51\.100\.7\//);
  const link = await share(page);
  assert.deepEqual(workIn(link).overrides, { "Address.EipAddress": "198.51.100.7" });
  await page.reload();
  await expectText(page, "Output", /@198\.51\.100\.7\//);

  await page.getByRole("button", { name: /^Change them/ }).click();
  await button(page, "Clear my values (1)").click();
  await expectText(page, "Output", /@203\.0\.113\.10\//);
  await button(page, "Bring them back").click();
  await expectText(page, "Output", /@198\.51\.100\.7\//);
  await button(page, "Enter it under Parameters").click();
  await expectFocus(field(page, "Word"));
});

test("a pasted template of some size is first shown finished, unless a view was picked", async (t) => {
  const addresses = Array.from({ length: 30 }, (_, i) => `  Address${i}: {Type: ALIYUN::VPC::EIP}\n`).join("");
  const large = template.replace("Resources:\n", `Resources:\n${addresses}`);
  const page = await playground.open(t, linkTo({ template }));
  await expectText(page, "Output", /Address/);
  await setSource(page, large);
  await eventually(async () => assert.ok(await isPreview(page)));

  await pane(page, "Output").getByText("Expanded", { exact: true }).click();
  await setSource(page, large.replace("Address0", "First"));
  await expectText(page, "Output", /First/);
  assert.equal(await isPreview(page), false);
});

test("a Count that lacks its value takes a sample with one click", async (t) => {
  const counted = template.replace("EIP}", "EIP}\n  Job: {Type: ALIYUN::ROS::Sleep, Count: !Ref Size}");
  const page = await playground.open(
    t,
    linkTo({ template: counted.replace("  Word:", "  Size: {Type: Number, MinValue: 3}\n  Word:") }),
  );
  await pane(page, "Problems").getByRole("button", { name: "Use a sample" }).click();
  await expectText(page, "Output", /Job\[2\]/);
  assert.equal(await field(page, "Size").inputValue(), "3");
});
