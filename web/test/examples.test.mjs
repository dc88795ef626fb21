import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/rosplay.js";
import { importSource } from "./support/sources.mjs";

const folder = new URL("../examples/", import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), "utf8");
const engine = await load();

for (const name of readdirSync(folder)) {
  test(`${name} is clean, and survives being typed`, async () => {
    const template = read(name);
    for (const view of ["expanded", "resolved"]) {
      const { text, diagnostics } = await engine.expand({ template, view });
      assert.deepEqual(
        diagnostics.filter(({ severity }) => severity !== "info"),
        [],
      );
      assert.notEqual(text, "");
    }
    for (let end = 0; end < template.length; end++) {
      const prefix = template.slice(0, end);
      const { text, diagnostics } = await engine.expand({ template: prefix, view: "resolved" });
      assert.ok(text || diagnostics.some(({ severity }) => severity === "error"), `no result and no error:\n${prefix}`);
      const lines = prefix.split("\n");
      for (const { code, message, line = 1, column = 1 } of diagnostics) {
        assert.notEqual(code, "internal-error", `${message}\n${prefix}`);
        assert.ok(column <= lines[line - 1]?.length + 1, `${line}:${column} is outside:\n${prefix}`);
      }
    }
  });
}

const { commentsIn, loadComments, translateComments } = await importSource("web/src/examples/comments.ts");

for (const language of ["zh", "ja"]) {
  test(`every comment has a translation in ${language}, and nothing else changes`, async () => {
    const templates = readdirSync(folder).map(read);
    const comments = await loadComments(language);
    assert.deepEqual(new Set(Object.keys(comments)), new Set(templates.flatMap(commentsIn)));
    for (const template of templates) {
      const translated = await translateComments(template, language);
      assert.deepEqual(
        commentsIn(translated),
        commentsIn(template).map((comment) => comments[comment].replaceAll("\n", " ")),
      );
      // Terraform's comments are inside a string, so they reach the output.
      const outputOf = async (template) => (await engine.expand({ template })).text.replace(/^ *# .*\n/gm, "");
      assert.equal(await outputOf(translated), await outputOf(template));
    }
  });
}

test("the experiments that the comments suggest turn out as they say", async () => {
  const expand = (name, parameters) => engine.expand({ template: read(name), parameters });
  const errors = ({ diagnostics }) =>
    diagnostics.filter(({ severity }) => severity === "error").map(({ code }) => code);
  const included = ({ graph }) => graph.nodes.filter((node) => !node.excluded).map((node) => node.name);
  assert.deepEqual(errors(await expand("count.yaml", { DiskCount: 301 })), ["too-many-resources"]);
  assert.deepEqual(included(await expand("conditions.yaml", {})), ["Server"]);
  assert.deepEqual(included(await expand("conditions.yaml", { Env: "prod" })), ["Server", "Eip", "Bind"]);
  assert.deepEqual(errors(await expand("locals-mappings-rules.yaml", { Env: "prod" })), ["rule-violated"]);
  assert.deepEqual(errors(await expand("locals-mappings-rules.yaml", { Env: "prod", Nodes: 2 })), []);
  const { text } = await engine.expand({ template: read("nested-stack.yaml"), view: "preview", format: "json" });
  assert.match(JSON.parse(text).Outputs.Addresses.Value.join(), /^10\.0\.0\.\d+,10\.0\.1\.\d+$/);
  const files = { "MODULE::Shop::Base::Network": read("module-network.yaml") };
  const project = await engine.check({ template: read("module.yaml"), files });
  assert.deepEqual([project.diagnostics, project.variants[0].resources], [[], ["Net.Vpc", "Net.Subnet", "Server"]]);
  const { edges } = (await expand("index-pairing.yaml", {})).graph;
  const awaited = edges.filter(({ from }) => from.includes("Bind[1]")).flatMap(({ to }) => to);
  assert.deepEqual(awaited.sort(), ["Eip[1]", "Server[1]"]);
});

test("the stacks behave as their comments say", async () => {
  const run = async (name, first, ...rest) =>
    (
      await engine.simulate({ operations: [{ action: "create", template: read(name), ...first }, ...rest] })
    ).operations.at(-1);
  const signals = (count, status = "SUCCESS") => Array(count).fill({ at: 5, handle: "Handle", body: { status } });
  assert.deepEqual((await run("deletion-policy.yaml", {}, { action: "delete" })).retained, ["Backups"]);
  assert.equal(
    (await run("wait-condition.yaml", { signals: signals(1, "FAILURE") })).status,
    "CREATE_ROLLBACK_COMPLETE",
  );
  for (const [count, status] of [
    [1, "ROLLBACK_COMPLETE"],
    [2, "UPDATE_COMPLETE"],
  ]) {
    const update = { action: "update", parameters: { Workers: 5 }, signals: signals(count) };
    assert.equal((await run("scale-out.yaml", { signals: signals(3) }, update)).status, status);
  }
  const template = read("rename-hazard.yaml");
  const { changes } = await engine.plan({
    before: { template },
    after: { template: template.replace("# Count", "Count") },
  });
  assert.deepEqual(changes.map(({ action, resource }) => `${action} ${resource}`).sort(), [
    "Add Data[0]",
    "Add Data[1]",
    "Remove Data",
  ]);
});
