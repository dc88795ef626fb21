import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { seriousViolations } from "./support/axe.mjs";
import { pane, setSource, usePlayground } from "./support/browser.mjs";
import {
  alerts,
  button,
  disableStorage,
  field,
  openExample,
  PHONE,
  showsSource,
  storesTemplates,
  templateOf,
} from "./support/page.mjs";
import { serve } from "./support/server.mjs";
import { press, reads } from "./support/stack.mjs";

const playground = usePlayground();
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const says = (page, pattern) => reads(page.locator(".ls-panel"), pattern);
const follow = (page, name) => page.locator(".ls-panel").getByRole("link", { name }).click();

const servers = (app) => `ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Database: {Type: ALIYUN::ECS::VPC}
  Cache: {Type: ALIYUN::ECS::VPC}
  App: {Type: ALIYUN::ECS::VPC, ${app}}
`;

test("a lesson is solved in two ways, and neither work nor progress is lost", async (t) => {
  const page = await playground.open(t);
  await setSource(page, templateOf("Mine"));
  await button(page, "Lessons").click();
  await follow(page, /DependsOn what waits/);
  await says(page, /App does not wait for Database/);
  const [first, second] = [
    servers("DependsOn: [Database, Cache]"),
    servers("Properties: {Description: !Sub '${Database} ${Cache}'}"),
  ];
  await setSource(page, first);
  await says(page, /All goals met/);
  await button(page, "Start the lesson over").click();
  await says(page, /Goals met: 0 of 2/);
  await button(page, "Show a hint (2 left)").click();
  await setSource(page, second);
  await says(page, /All goals met/);

  await page.getByText("Show a solution").click();
  await button(page, "Open it in the editor").click();
  await showsSource(page, /ubuntu_22/);
  assert.deepEqual(await seriousViolations(page), []);
  await page.reload();
  await showsSource(page, /\$\{Database\} \$\{Cache\}/);
  await says(page, /Hint 1 of 2(?!.*Hint 2)/s);
  await storesTemplates(page, [templateOf("Mine"), first, second]);
  await follow(page, "All lessons");
  await says(page, /1 of 12 done/);
  assert.deepEqual(await seriousViolations(page), []);
});

test("without storage, attempts, hints and progress last as long as the page", async (t) => {
  const page = await playground.openBlank(t);
  await disableStorage(page);
  await page.goto(`${playground.server.url}#lesson=depends-on`);
  await alerts(page, /storage is disabled/);
  await button(page, "Show a hint (2 left)").click();
  await setSource(page, servers("DependsOn: [Cache, Database]"));
  await follow(page, "Continue");
  await showsSource(page, /IsTest/);
  await follow(page, "All lessons");
  await says(page, /1 of 12 done/);
  await button(page, "Close the lessons").click();
  await button(page, "Lessons").click();
  await follow(page, /DependsOn what waits/);
  await showsSource(page, /\[Cache, Database\]/);
  await says(page, /Hint 1 of 2.*All goals met/s);
});

test("the simulator does what the last two lessons say, with Why folded out of its way", async (t) => {
  const page = await playground.open(t, "#lesson=signals");
  const simulate = pane(page, "Simulate");
  await says(page, /Goals met: 1 of 3/);
  await press(simulate, "Create");
  await reads(simulate, /CREATE_COMPLETE.*Done.*1 of 1 received/s);
  await press(simulate, "Send WARNING");
  await reads(simulate, /every one is a WARNING/);
  await press(simulate, "Send FAILURE");
  await reads(simulate, /FAILURE signal/);

  await button(page, "Next lesson").click();
  await reads(simulate, /3 of 3 received/);
  await field(page, "Workers").fill("5");
  await press(simulate, "Update");
  await reads(simulate, /Paused.*2 of 5 received/s);

  const why = (expanded) => page.getByRole("button", { name: "Why", exact: true, expanded });
  await why(false).waitFor();
  await page.getByRole("tab", { name: "Output" }).click();
  await pane(page, "Output").getByText("Handle").first().click();
  await why(true).waitFor();
  await page.getByRole("tab", { name: "Changes" }).click();
  await why(false).click();
  await why(true).waitFor();
});

test("version 1 progress opens, on a phone, with English lessons for a Japanese reader", async (t) => {
  const page = await playground.openBlank(t, { ...PHONE, locale: "ja-JP" });
  await page.evaluate(
    (records) => {
      for (const [key, record] of Object.entries(records)) localStorage.setItem(key, JSON.stringify(record));
    },
    JSON.parse(fixture("progress-v1.json")),
  );
  await page.goto(`${playground.server.url}#lessons`);
  await says(page, /12 件中 1 件完了/);
  await follow(page, /one declaration/);
  await says(page, /ヒント 1 \/ 2Delete DiskB/);
  await button(page, "エディター").click();
  await pane(page, "ソース").getByText("MyAttempt").waitFor();
});

test("a teacher's course stays text, and a malformed lesson stops no other", async (t) => {
  const teacher = await serve({ cors: true });
  t.after(() => teacher.close());
  const good = fixture("course-v1/every-key.md");
  const hostile = `<script>document.title = "ran"</script>

<img src="raw.png" onerror="document.title = 'ran'">

[one](javascript:alert(1)) [two](java&#115;cript:alert(1)) ![A picture](picture.png) &lt;b&gt;`;
  teacher.routes.set("course.md", `${fixture("course-v1/course.md")}2. [Broken](broken.md)\n3. No link\n`);
  teacher.routes.set("every-key.md", good.replace("See [Changes](#changes).", hostile));
  teacher.routes.set("broken.md", good.replace("pane: changes", "pane: nowhere"));
  const page = await playground.open(t, `?course=${teacher.url}`);
  await alerts(page, /course\.md, line 11.*begins with a link/s);
  await follow(page, /Broken/);
  await alerts(page, /broken\.md, line 3.*"pane" is one of/s);
  await button(page, "Previous lesson").click();
  await says(page, /<script>.*<img src.*\[one\]\(javascript:.*<b>.*Goals met: 0 of 7/s);
  await page.getByRole("tab", { name: "Changes", selected: true }).waitFor();
  await follow(page, "All lessons");
  await says(page, /checks2Broken/);
  await storesTemplates(page, []);
  await page.goBack();
  await says(page, /Goals met: 0 of 7/);
  const active = page.locator(".ls-body").locator("script, img, b, a");
  assert.deepEqual(await active.evaluateAll((all) => all.map(({ href }) => href)), [`${teacher.url}picture.png`]);
  assert.deepEqual(new Set(teacher.requests), new Set(["course.md", "broken.md", "every-key.md"]));
});

test("a course's Markdown reads as written, and its folder needs no last slash", async (t) => {
  const { routes, url } = playground.server;
  const course = `---\nrosplay-course: 1\n---\n# Q &amp; A\n\n**注意：**这里\n\n1. Sit down\n2. Listen\n\n## Lessons

1. [Net &lt;1&gt;](every-key.md): this &amp; \`&amp;\`\n`;
  routes.set("v1.2/course.md", course);
  routes.set("v1.2/every-key.md", fixture("course-v1/every-key.md").replace("{Net: None", "{Kepp: None"));
  routes.set("v1.2", "<!doctype html><title>Index of v1.2</title>");
  const page = await playground.open(t, "?course=v1.2");
  await says(page, /Q & A.*注意：这里Sit downListenLessons1Net <1>this & &amp;/s);
  assert.equal(await page.locator(".ls-body p > strong").innerText(), "注意：");
  assert.equal(await page.getByRole("alert").count(), 0);
  await follow(page, /Net/);
  await alerts(page, /every-key\.md, line 59.*"Kepp"/s);
  await button(page, "Show a hint (1 left)").click();
  await page.goto(`${url}?course=v1.2/#lesson=every-key`);
  await says(page, /Hint 1 of 1/);
  await page.goto(`${url}?course=absent`);
  await alerts(page, /absent\/course\.md.*404/s);
});

test("a lesson opens on a declaration, and its links lead to others, wherever edits have moved them", async (t) => {
  const { routes } = playground.server;
  const lesson = fixture("course-v1/every-key.md")
    .replace("pane: changes", "show: Resources.Log\ngraph: architecture")
    .replace("[Changes](#changes)", "[the jobs](#Resources.Job)")
    .replace("Resources:\n  Job: {", `${"# filler\n".repeat(200)}$&`);
  routes.set("far/course.md", fixture("course-v1/course.md"));
  routes.set("far/every-key.md", lesson);
  const page = await playground.open(t, "?course=far/#lesson=every-key");
  const highlighted = pane(page, "Source").locator(".ed-linked, .ed-linked-line");
  await reads(highlighted, /^Log:/);
  await page.getByRole("tab", { name: "Graph" }).click();
  await page.getByRole("button", { name: "Architecture", pressed: true }).waitFor();
  await storesTemplates(page, []);
  await setSource(page, `${templateOf("First")}${"# filler\n".repeat(200)}  Job:\n    Type: ALIYUN::ECS::VPC\n`);
  await page.keyboard.press("ControlOrMeta+Home");
  await follow(page, "the jobs");
  await reads(highlighted, /^ *Job:.*VPC$/s);
});

test("a corrected file arrives, although its host sends only Last-Modified", async (t) => {
  const { routes, url } = playground.server;
  const publish = (name, text, year) =>
    routes.set(name, (request, response) => {
      const modified = new Date(year, 0).toUTCString();
      const isSame = request.headers["if-modified-since"] === modified;
      response.writeHead(isSame ? 304 : 200, { "Last-Modified": modified }).end(isSame ? undefined : text);
    });
  const lesson = fixture("course-v1/every-key.md");
  publish("cached/course.md", fixture("course-v1/course.md"), 2010);
  publish("cached/every-key.md", lesson.replace("pane: changes", "pane: nowhere"), 2010);
  const page = await playground.open(t, "?course=cached/#lesson=every-key", { locale: "ja-JP" });
  await alerts(page, /3 行目.*「pane」には/s);
  publish("cached/every-key.md", lesson, 2011);
  await button(page, "再試行").click();
  await says(page, /0 \/ 7/);

  for (const [name, year] of [
    ["Wrong", 2010],
    ["Corrected", 2011],
  ]) {
    publish("cached/t.yaml", templateOf(name), year);
    for (const file of ["index.html", "embed.html"]) {
      await page.goto(`${url}${file}?src=cached/t.yaml`);
      await page.locator(`[data-resource="${name}"]`).waitFor();
    }
  }
});

test("an example of two files opens with both, in the reader's language", async (t) => {
  const page = await playground.open(t, "", { locale: "zh-CN" });
  await button(page, "示例").click();
  await page.getByRole("menuitem").getByText("模块", { exact: true }).click();
  await page.locator('[data-resource="Net.Subnet"]').click();
  await reads(pane(page, "模板").locator(".cm-content"), /Subnet:.*# 使用方/s);
  await storesTemplates(page, []);
});

test("an example's comments follow the language until it is edited", async (t) => {
  const page = await playground.open(t);
  await openExample(page, "Count");
  await showsSource(page, /^# Count turns/);
  const source = page.locator(".cm-content").first();
  const choose = async (from, to) => {
    await page.getByRole("button", { name: from }).click();
    await page.getByRole("menu").getByText(to).click();
  };
  await choose("English", "中文");
  await reads(source, /^# Count 把一份声明/);
  await storesTemplates(page, []);
  await source.press("ControlOrMeta+Home");
  await source.pressSequentially("# mine\n");
  await choose("中文", "日本語");
  await button(page, "レッスン").waitFor();
  await page.reload();
  await reads(source, /^# mine.*Count 把一份声明/);
  const first = await playground.open(t, "", { locale: "zh-CN" });
  await reads(first.locator(".cm-line").first(), /^# .*\p{Script=Han}/u);
});
