// Plants one mistake at a time in real templates, and prints the share that `check` catches.
// Usage: node web/test/bench/planted/main.mjs [--seed N] [--kind TEXT] [--misses] CORPUS_FOLDER
import { parseArgs } from "node:util";
import { parseDocument } from "yaml";
import { load } from "../../../../dist/rosplay.js";
import { readCorpus } from "../templates.mjs";
import { KINDS } from "./kinds.mjs";
import { seeded } from "./random.mjs";
import { sitesOf } from "./sites.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    kind: { type: "string", default: "" },
    misses: { type: "boolean" },
  },
});
if (positionals.length !== 1) throw new Error("Give a folder of templates: make bench-checks CORPUS=FOLDER");

const engine = await load();
const random = seeded(Number(values.seed));

async function findings(template) {
  const { diagnostics } = await engine.check({ template: JSON.stringify(template, null, 1) });
  return diagnostics.filter(({ severity }) => severity !== "info");
}

/** A mistake is caught if some code of error or warning occurs more often than without it. */
function hasMore(after, before) {
  const count = (list, code) => list.filter((finding) => finding.code === code).length;
  return after.some(({ code }) => count(after, code) > count(before, code));
}

const tallies = Object.entries(KINDS)
  .filter(([name]) => name.includes(values.kind))
  .map(([name, plant]) => ({ name, plant, planted: 0, caught: 0 }));
let templates = 0;
for (const text of readCorpus(positionals[0])) {
  const document = parseDocument(text, { merge: true });
  const sound = document.errors.length + document.warnings.length ? undefined : document.toJS();
  if (!sound?.Resources || sound.Transform) continue;
  const before = await findings(sound);
  if (before.some(({ severity }) => severity === "error")) continue;
  templates++;
  for (const tally of tallies) {
    const template = JSON.parse(JSON.stringify(sound));
    const edit = tally.plant(sitesOf(template), random);
    if (!edit) continue;
    tally.planted++;
    if (hasMore(await findings(template), before)) tally.caught++;
    else if (values.misses) console.log(`missed ${tally.name}: ${edit}`);
  }
}

const sum = (field) => tallies.reduce((total, tally) => total + tally[field], 0);
console.log(`\n${templates} templates, seed ${values.seed}`);
for (const { name, planted, caught } of [...tallies, { name: "All", planted: sum("planted"), caught: sum("caught") }]) {
  const share = planted ? `${((100 * caught) / planted).toFixed(1)}%` : "";
  console.log(`${name.padEnd(48)}${`${caught} of ${planted}`.padStart(14)}${share.padStart(9)}`);
}
