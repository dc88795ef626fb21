import assert from "node:assert/strict";
import { test } from "node:test";
import { seriousViolations } from "./support/axe.mjs";
import { eventually, pane, usePlayground } from "./support/browser.mjs";
import { clickAt } from "./support/editor.mjs";
import { button, linkTo, node, PHONE } from "./support/page.mjs";

const playground = usePlayground();

const template = `ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Env: {Type: String, Default: test, AllowedValues: [test, prod]}
  Spare: {Type: Boolean, Default: false}
Mappings:
  Width: {test: {Mbps: 5}}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
  HasSpare: !Equals [!Ref Spare, true]
Resources:
  Address:
    Type: ALIYUN::VPC::EIP
    Properties:
      Bandwidth: !FindInMap [Width, !Ref Env, Mbps]
  Backup: {Type: ALIYUN::VPC::EIP, Condition: IsProd}
  Extra: {Type: ALIYUN::VPC::EIP, Condition: HasSpare, Count: 2}
`;
const problems = (page) => pane(page, "Problems");
const finding = (page) => problems(page).getByRole("button", { name: /With Env = prod/ });

test("a finding for other values sets them, which can be undone", async (t) => {
  const page = await playground.openBlank(t);
  await page.addInitScript(() => {
    const note = () => (window.saidNone ||= /No problems/.test(document.body?.textContent ?? ""));
    new MutationObserver(note).observe(document, { childList: true, subtree: true, characterData: true });
  });
  await page.goto(new URL(linkTo({ template }), playground.server.url).href);
  await finding(page).waitFor();
  assert.ok(!(await page.evaluate(() => window.saidNone)), "it said No problems before the variants were checked");

  await finding(page).click();
  await problems(page).getByText("1 error", { exact: true }).waitFor();
  await button(page, "Undo Env = prod").click();
  await finding(page).waitFor();
  assert.equal(await problems(page).getByText("1 error", { exact: true }).count(), 0);
});

test("such a finding follows its line while the text is typed", async (t) => {
  const page = await playground.open(t, linkTo({ template }));
  await finding(page).filter({ hasText: "14:" }).waitFor();
  await clickAt(page, "Source", "|Mappings");
  await page.keyboard.press("Enter");
  await eventually(async () => assert.match(await problems(page).innerText(), /15:/));
  assert.equal(await finding(page).count(), 1);
});

test("the variants are listed with what sets them apart, and one click loads one", async (t) => {
  // A long text is checked on the second worker.
  const page = await playground.open(t, linkTo({ template: `${template}# ${"long ".repeat(2000)}\n` }));
  await button(page, "4 variants, 2 with errors").click();
  const rows = page.getByRole("dialog").locator("tbody tr");
  await rows.first().waitFor();
  assert.equal(page.workers().length, 2);
  assert.deepEqual(
    (await rows.allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim()),
    [
      "Env = test Spare = false Nothing else 1 resource Current",
      "Env = prod Spare = false Backup 2 resources 1 error Load",
      "Env = test Spare = true Extra ×2 3 resources Load",
      "Env = prod Spare = true Backup, Extra ×2 4 resources 1 error Load",
    ],
  );
  assert.deepEqual(await seriousViolations(page), []);
  await rows.nth(2).getByRole("button").click();
  await button(page, "Undo Spare = true").waitFor();
  await node(page, "Extra[1]").waitFor();
  assert.equal(await pane(page, "Parameters").getByRole("checkbox", { name: "Spare" }).isChecked(), true);
});

test("the variants can be reached on a phone, in Chinese", async (t) => {
  const page = await playground.open(t, linkTo({ template }), { ...PHONE, locale: "zh-CN" });
  await page.getByText("当 Env = prod 时").waitFor();
  await button(page, "4 种变体，2 种有错误").click();
  await page.getByRole("dialog").getByText("当前").waitFor();
  assert.ok(await page.getByRole("dialog").evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));
});
