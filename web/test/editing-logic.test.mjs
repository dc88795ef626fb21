import assert from "node:assert/strict";
import test from "node:test";
import { seeded } from "./support/graphs.mjs";
import { importSource } from "./support/sources.mjs";

const { changesBetween, fileLocator, joinTexts, localize, locator, spanMapper } = await importSource(
  "web/test/fixtures/editing-logic.ts",
);

const applied = (text, changes) =>
  changes.reduceRight((result, { from, to, insert }) => result.slice(0, from) + insert + result.slice(to), text);

test("the changes between two texts turn one into the other", () => {
  const pieces = ["A:\n", "B:\n", "C:\n", '"D": {\n', "  x: 1\n", "\n", "😀", "😁", "x".repeat(70), "y".repeat(5000)];
  for (let seed = 0; seed < 500; seed++) {
    const random = seeded(seed);
    const text = () => Array.from({ length: random(12) }, () => pieces[random(pieces.length)]).join("");
    const [before, after] = [text(), text()];
    assert.equal(applied(before, changesBetween(before, after)), after, `seed ${seed}`);
  }
});

test("a change in each of many resources leaves the text between them alone", () => {
  const jobs = (name) =>
    Array.from({ length: 300 }, (_, i) => `Job[${i}]:\n  Properties:\n    Name: ${name}\n`).join("");
  const changes = changesBetween(jobs("cat"), jobs("cart"));
  assert.equal(changes.length, 300);
  assert.ok(changes.every(({ from, to, insert }) => from === to && insert === "r"));
});

test("a span moves with its text, grows around a change, and is lost with an end", () => {
  const map = spanMapper("one two three", "one SEVEN three");
  assert.deepEqual(map([0, 3]), [0, 3]);
  assert.deepEqual(map([8, 13]), [10, 15]);
  assert.deepEqual(map([4, 13]), [4, 15]);
  assert.equal(map([5, 13]), undefined);
});

test("lines and columns become offsets inside the text", () => {
  const locate = locator("😀: a\nb: c");
  assert.deepEqual(locate({ line: 1, column: 5, endLine: 2, endColumn: 2 }), [4, 7]);
  assert.deepEqual(locate({ line: 9, column: 9 }), [10, 10]);
  assert.equal(locate({}), undefined);
});

test("a label is in the reader's language, else en, default or the first", () => {
  const label = (tags, language) =>
    localize(
      tags.map((tag) => [tag, tag]),
      language,
    );
  assert.equal(label(["en", "zh-tw", "zh-CN"], "zh"), "zh-CN");
  assert.equal(label(["default", "en", "ja_JP"], "ja"), "ja_JP");
  assert.equal(label(["fr", "default", "en"], "ja"), "en");
  assert.equal(label(["fr", "default"], "en"), "default");
  assert.equal(label(["fr", "de"], "en"), "fr");
  assert.equal(label([], "en"), undefined);
});

test("files are joined in the engine's order, which is that of their bytes", () => {
  const texts = { template: "main", files: { "😀": "last", "～": "wide", 9: "nine", 10: "" } };
  assert.equal(joinTexts(texts), "main\n\nnine\nwide\nlast");
  const locate = fileLocator(texts);
  assert.deepEqual(locate([4, 4]), { file: undefined, span: [4, 4] });
  assert.deepEqual(locate([5, 5]), { file: "10", span: [0, 0] });
  assert.deepEqual(locate([17, 20]), { file: "😀", span: [1, 4] });
});
