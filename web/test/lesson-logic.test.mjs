import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ANSWERS } from "./fixtures/lesson-answers.mjs";
import { edge, graphOf, parallelJobs } from "./support/graphs.mjs";
import { dist } from "./support/server.mjs";
import { importSource } from "./support/sources.mjs";

const { decodeReply, explainVerdict, judge, Order, readCourse, readLesson } = await importSource(
  "web/test/fixtures/lesson-logic.ts",
);

/** The page's worker, run on this thread: the public library lacks the methods that lessons use. */
async function startEngine() {
  let answer;
  const scope = new EventTarget();
  globalThis.addEventListener = scope.addEventListener.bind(scope);
  globalThis.postMessage = (message) => answer(message);
  await import(new URL("worker.js", dist));
  const send = (data) =>
    new Promise((resolve) => {
      answer = resolve;
      scope.dispatchEvent(new MessageEvent("message", { data }));
    });
  let queue = send(await WebAssembly.compile(readFileSync(new URL("rosplay.wasm", dist))));
  return {
    call(method, request) {
      queue = queue.then(() => send({ method, request: JSON.stringify(request) }));
      return queue.then(({ reply }) => decodeReply(reply));
    },
  };
}

const engine = await startEngine();
const library = { engine, read: async (address) => readFileSync(new URL(address), "utf8") };
const BUILT_IN = new URL("../lessons/en/course.md", import.meta.url).href;
const FIXTURE = new URL("fixtures/course-v1/course.md", import.meta.url).href;

async function lessonOf(course, id) {
  const { entries } = await readCourse(library, course, "en");
  return readLesson(
    library,
    entries.find((entry) => entry.id === id),
  );
}

async function unmet(lesson, template) {
  const verdicts = await judge(engine, lesson, template);
  return verdicts.filter(Boolean).map((verdict) => explainVerdict(verdict, "en"));
}

for (const [address, size] of [
  [BUILT_IN, 12],
  [FIXTURE, 1],
]) {
  for (const language of ["en", "zh"]) {
    const course = await readCourse(library, address, language);
    test(`${course.title} is whole`, () => {
      assert.deepEqual([course.entries.length, course.faults], [size, []]);
      assert.ok(course.entries.every((entry) => entry.language.startsWith(language)));
    });
    for (const entry of course.entries) {
      test(`${entry.id} (${language}): the start fails and the solution passes`, async () => {
        const lesson = await readLesson(library, entry);
        assert.equal(/\p{Script=Han}/u.test(JSON.stringify(lesson.task)), language === "zh");
        assert.notDeepEqual(await unmet(lesson, lesson.start.template), []);
        assert.deepEqual(await unmet(lesson, lesson.solution.template), []);
        for (const { template } of [lesson.start, lesson.solution]) {
          const { diagnostics } = await engine.call("expand", { template });
          assert.deepEqual(
            diagnostics.filter(({ severity }) => severity !== "info"),
            [],
          );
        }
      });
    }
  }
}

test("each kind of check says what it found", async () => {
  const lesson = await lessonOf(FIXTURE, "every-key");
  assert.deepEqual(await unmet(lesson, lesson.start.template), [
    "With N = 1: Missing: Net. Not wanted: Job[1], Job[2].",
    "Outputs.Id.Value is not set; it should be !Ref Net.",
    "Job[0] does not wait for Log.",
    "Log waits for Job[0].",
    "3 instances of Job can run at once; the limit is 2.",
    "Net is removed; it should be untouched.",
    "With create → delete: Not retained: Log.",
  ]);
});

for (const { id } of (await readCourse(library, BUILT_IN, "en")).entries) {
  test(`${id}: other right answers pass, and near misses do not`, async (t) => {
    const lesson = await lessonOf(BUILT_IN, id);
    assert.deepEqual(new Set(ANSWERS[id].map(([, , finding]) => !finding)), new Set([true, false]));
    for (const [from, to, finding] of ANSWERS[id]) {
      await t.test(`${from} becomes ${to}`.replace(/\s+/g, " ").slice(0, 100), async () => {
        const template = lesson.solution.template.replace(from, to);
        assert.notEqual(template, lesson.solution.template);
        assert.match((await unmet(lesson, template)).join("\n"), finding ?? /^$/);
      });
    }
  });
}

test("resources at once are counted for any durations, not by wave", () => {
  const most = (graph) => new Order(graph).mostAtOnce(graph.nodes.map(({ name }) => name));
  assert.equal(most(parallelJobs(300, 7)), 7);
  assert.equal(most(graphOf(["A", "B", "C", "D"], [edge(["C", "D"], "A")])), 3);
});

test("a malformed lesson is refused at its line", async () => {
  const good = await library.read(new URL("every-key.md", FIXTURE));
  for (const [from, to, message] of [
    ["rosplay-lesson: 1", "rosplay-lesson: 2", /later release/],
    ["pane: changes", "pane: chnages", /"pane" is one of/],
    ["# Every key", "Every key", /A title/],
    ["   retained:", "   kept:", /"kept" means nothing/],
    ["waves: 2", "waves: many", /"waves" takes a number/],
    ["{Job: Log}", "{Job: Log]", /./],
    ["1. Bring", "Bring", /only a list/],
    ["## Hints", "## Task", /second "## Task"/],
  ]) {
    const read = async () => good.replace(from, to).replaceAll("\n", "\r\n");
    const line = good.slice(0, good.indexOf(from)).split("\n").length;
    await assert.rejects(readLesson({ engine, read }, { address: "x" }), { message, place: { address: "x", line } });
  }
  const read = async () => good + "x".repeat(1 << 16);
  await assert.rejects(readLesson({ engine, read }, { address: "x" }), /64 KB/);
});
