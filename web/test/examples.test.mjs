import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/rosplay.js";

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
  const { edges } = (await expand("index-pairing.yaml", {})).graph;
  const awaited = edges.filter(({ from }) => from.includes("Bind[1]")).flatMap(({ to }) => to);
  assert.deepEqual(awaited.sort(), ["Eip[1]", "Server[1]"]);
});
