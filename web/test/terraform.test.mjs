import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { pane, setSource, usePlayground } from "./support/browser.mjs";
import { expectLinked } from "./support/editor.mjs";
import { resource } from "./support/graph-page.mjs";

const playground = usePlayground();
const EXAMPLE = readFileSync(new URL("../examples/terraform.yaml", import.meta.url), "utf8");

test("a workspace is drawn, coloured, linked to its lines and checked as it is typed", async (t) => {
  const page = await playground.openTemplate(t, EXAMPLE, { reducedMotion: "reduce" });
  await resource(pane(page, "Graph"), "alicloud_vpc.main").click();
  await expectLinked(page, "Source", ['resource "alicloud_vpc" "main" {', 'cidr_block = "10.0.0.0/16"', "}"]);
  const keys = await pane(page, "Source").locator(".ed-linked-line .ed-key").allTextContents();
  assert.deepEqual(keys, ["cidr_block"]);
  await setSource(page, EXAMPLE.replace("= local.zone", "= local.zome"));
  await pane(page, "Problems").getByRole("button", { name: "Change to local.zone" }).click();
  await pane(page, "Problems").getByText("terraform-undeclared").waitFor({ state: "detached" });
});

test("without the parser a workspace still opens, and the page says what is missing", async (t) => {
  playground.server.routes.set("rosplay-hcl.wasm", (_request, response) => response.writeHead(503).end());
  t.after(() => playground.server.routes.delete("rosplay-hcl.wasm"));
  const page = await playground.openTemplate(t, EXAMPLE);
  await pane(page, "Problems").getByText("rosplay-hcl.wasm, could not be loaded").waitFor();
  await pane(page, "Output").getByText("Aliyun::Terraform-v1.5").waitFor();
});
