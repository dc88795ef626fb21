// The shipped wasm under Node, beside its baselines.
import YAML from "yaml";
import { load } from "../../../dist/rosplay.js";
import { REFUSED, STOPPED } from "../support/limits.mjs";
import { megabytes, milliseconds, ms, race, report } from "./measure.mjs";
import * as templates from "./templates.mjs";

/** Loads an engine, and catches its wasm memory on the way. */
async function loadWatched() {
  const instantiate = WebAssembly.instantiate;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memory = instance.exports.mem;
    return instance;
  };
  const engine = await load();
  WebAssembly.instantiate = instantiate;
  return { engine, memoryBytes: () => memory.buffer.byteLength };
}

let edits = 0;
/** Trailing line ends differ from one call to the next, so the engine cannot reuse a parse. */
function expandFresh(engine, template) {
  return engine.expand({ template: template + "\n".repeat(1 + (edits++ % 16)), view: "resolved", format: "yaml" });
}

async function againstYaml(engine, name, texts, rounds) {
  const [ours, theirs] = await race(
    rounds,
    async () => {
      for (const text of texts) await expandFresh(engine, text);
    },
    () => {
      for (const text of texts) YAML.parse(text, { logLevel: "silent" });
    },
  );
  const size = megabytes(texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0));
  report(
    `expand ÷ yaml's parse, ${name}`,
    (ours / theirs).toFixed(2),
    "≤ 1.5",
    `${ms(ours)} ÷ ${ms(theirs)}; ${texts.length} files, ${size}`,
  );
}

/** What a new engine's memory grows by in a few requests: too few for a collection, so it is all that they allocate. */
async function allocated(template) {
  const { engine, memoryBytes } = await loadWatched();
  const requests = 4;
  await expandFresh(engine, templates.withResources(2));
  const before = memoryBytes();
  for (let i = 0; i < requests; i++) await expandFresh(engine, template);
  return (memoryBytes() - before) / requests;
}

async function compare(engine, name, target, template, baseline) {
  // Batches are long enough to take their share of collections.
  const batch = (text) => async () => {
    for (let i = 0; i < 10; i++) await expandFresh(engine, text);
  };
  const [time, baseTime] = await race(21, batch(template), batch(baseline));
  report(name, (time / baseTime).toFixed(1), target, `${ms(time / 10)} ÷ ${ms(baseTime / 10)}`);
}

async function scaling(engine, name, generate, size) {
  const [large, small] = [generate(size * 10), generate(size)];
  await compare(engine, `10 × the ${name} (${size} to ${size * 10}): time`, "≤ 13", large, small);
  const [much, little] = [await allocated(large), await allocated(small)];
  report(
    `10 × the ${name}: memory`,
    little > 0 ? (much / little).toFixed(1) : "n/a",
    "≤ 13",
    `${megabytes(much)} ÷ ${megabytes(little)}`,
  );
}

async function parameterChange(engine) {
  const template = templates.withResources(60);
  const [changed, fresh] = await race(
    61,
    () => engine.expand({ template, parameters: { Setting1: `value-${edits++}` }, view: "resolved" }),
    () => expandFresh(engine, template),
  );
  report("a changed parameter ÷ a changed text", (changed / fresh).toFixed(2), "< 1", `${ms(changed)} ÷ ${ms(fresh)}`);
}

async function memoryOverEdits() {
  const { engine, memoryBytes } = await loadWatched();
  const template = templates.withResources(13);
  const after = [];
  for (let i = 1; i <= 2000; i++) {
    await expandFresh(engine, template.replace("Servers", `Servers ${i}`));
    if (i % 500 === 0) after.push(memoryBytes());
  }
  report("wasm memory, 2,000 edits ÷ 500", (after[3] / after[0]).toFixed(2), "level", after.map(megabytes).join(", "));
}

async function refusals(engine) {
  let slowest = [0, ""];
  for (const [name, [template]] of Object.entries({ ...REFUSED, ...STOPPED })) {
    const time = await milliseconds(() => expandFresh(engine, template));
    if (time > slowest[0]) slowest = [time, name];
  }
  report("slowest refusal at a limit", ms(slowest[0]), "quick", slowest[1]);
}

export async function benchEngine(corpus) {
  const engine = await load();
  await againstYaml(engine, "generated", [3, 6, 13, 25, 50, 100].map(templates.withResources), 31);
  if (corpus) await againstYaml(engine, "corpus", corpus, 9);
  await scaling(engine, "resources", templates.withResources, 30);
  await scaling(engine, "Count", templates.withCount, 30);
  await scaling(engine, "script, in KB", templates.withScript, 40);
  await compare(
    engine,
    "150 × 150 by DependsOn ÷ 300 independent",
    "≤ 5",
    templates.MANY_TO_MANY,
    templates.INDEPENDENT,
  );
  await compare(
    engine,
    "150 × 150 by Ref ÷ 300 independent",
    "≤ 5",
    templates.MANY_TO_MANY_BY_REF,
    templates.INDEPENDENT,
  );
  await parameterChange(engine);
  await memoryOverEdits();
  await refusals(engine);
}
