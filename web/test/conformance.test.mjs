// Runs every case in fixtures/conformance through the built library. The format is in support/conformance.mjs.
import { readdirSync, readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { load } from "../../dist/rosplay.js";
import { runCase } from "./support/conformance.mjs";

const folder = new URL("fixtures/conformance/", import.meta.url);
const engine = await load();

for (const file of readdirSync(folder)) {
  describe(file, () => {
    for (const one of JSON.parse(readFileSync(new URL(file, folder), "utf8"))) it(one.name, () => runCase(engine, one));
  });
}
