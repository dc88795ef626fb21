// A classroom's conditions: Chinese typed through an input method, and a teacher's machine serving plain http.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, setSource, usePlayground } from "./support/browser.mjs";
import { PLAIN_HTTP_HOST } from "./support/chromium.mjs";
import { editor, expectText, shownText } from "./support/editor.mjs";
import { button, field, node, showsSource, templateOf } from "./support/page.mjs";

const playground = usePlayground();

const TEMPLATE = `ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Name: {Type: String, Default: ''}
Resources:
  Net:
    Type: ALIYUN::ECS::VPC
    Properties:
      VpcName: !Ref Name
Description: x`;

/** Spells `pinyin` letter by letter, letting the page answer each one, and then picks `chosen`. */
async function compose(page, pinyin, chosen, afterLetter) {
  const input = await page.context().newCDPSession(page);
  for (let end = 1; end <= pinyin.length; end++) {
    const text = pinyin.slice(0, end);
    await input.send("Input.imeSetComposition", { text, selectionStart: end, selectionEnd: end });
    await afterLetter(text);
  }
  await input.send("Input.insertText", { text: chosen });
}

test("an input method's composition survives the results that arrive during it", async (t) => {
  const page = await playground.openTemplate(t, TEMPLATE);
  await node(page, "Net").waitFor();
  await editor(page, "Source").press("ControlOrMeta+End");
  await compose(page, "wangluo", "网络", (text) =>
    expectText(page, "Output", new RegExp(`Description: x${text}$`, "m")),
  );
  await expectText(page, "Output", /Description: x网络$/m);
  assert.equal(await shownText(page, "Source"), `${TEMPLATE}网络`);

  await button(page, "Resolved").click();
  await field(page, "Name").focus();
  const isTyped = (text) => eventually(async () => assert.equal(await field(page, "Name").inputValue(), text));
  await compose(page, "ceshi", "测试", isTyped);
  await expectText(page, "Output", /VpcName: 测试$/m);
  await isTyped("测试");
});

test("on plain http, edits are kept and a link can be copied by hand", async (t) => {
  const address = playground.server.url.replace("127.0.0.1", PLAIN_HTTP_HOST);
  const page = await playground.open(t, address, { serviceWorkers: "allow" });
  assert.deepEqual(
    await page.evaluate(() => [isSecureContext, "clipboard" in navigator, "serviceWorker" in navigator]),
    [false, false, false],
  );
  await setSource(page, templateOf("Classroom"));
  await node(page, "Classroom").waitFor();
  await page.reload();
  await showsSource(page, /Classroom/);

  await button(page, "Share").click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  assert.ok(link.startsWith(`${address}#share=`), link);
  await node(await playground.open(t, link), "Classroom").waitFor();
});
