// The shipped wasm under Node, beside its baselines.
import yaml from "js-yaml";
import { load } from "../../../dist/rosplay.js";
import { REFUSED } from "../support/limits.mjs";
import { kilobytes, megabytes, milliseconds, ms, percentile, race, report } from "./measure.mjs";
import { startNative } from "./native.mjs";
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
/** Trailing line ends differ from one call to the next, so the engine cannot reuse a parse of any file. */
function fresh(input) {
  const { template, files = {} } = typeof input === "string" ? { template: input } : input;
  const ending = "\n".repeat(1 + (edits++ % 16));
  const edited = Object.entries(files).map(([name, text]) => [name, text + ending]);
  return { template: template + ending, ...(edited.length > 0 && { files: Object.fromEntries(edited) }) };
}

const inFull = (input) => ({ ...fresh(input), view: "resolved", format: "yaml" });
const expandFresh = (engine, input) => engine.expand(inFull(input));
const ratio = (time, base) => [(time / base).toFixed(2), `${ms(time)} ÷ ${ms(base)}`];

/** js-yaml refuses a repeated key, and tags such as !Ref. Such a text is left out on every side. */
function isPlainYaml(text) {
  try {
    return Boolean(yaml.load(text));
  } catch {
    return false;
  }
}

/** The median times of wasm, the native build and js-yaml over the same texts. */
function threeWays({ engine, native }, texts, rounds) {
  return race(
    rounds,
    async () => {
      for (const text of texts) await expandFresh(engine, text);
    },
    () => native.expand(texts.map(inFull)),
    () => {
      for (const text of texts) yaml.load(text);
    },
  );
}

async function againstYaml(engines, name, all) {
  const texts = all.filter(isPlainYaml).toSorted((a, b) => Buffer.byteLength(a) - Buffer.byteLength(b));
  const [wasm, native, parse] = await threeWays(engines, texts, 15);
  for (const [which, text] of [
    ["median", texts[texts.length >> 1]],
    ["largest", texts.at(-1)],
  ]) {
    const [one, ...others] = (await threeWays(engines, Array(10).fill(text), 15)).map((time) => ms(time / 10));
    report(`expand, ${name}: the ${which}, ${kilobytes(text)}`, one, "", `native ${others[0]}, js-yaml ${others[1]}`);
  }
  const [figure, from] = ratio(wasm, parse);
  const size = `${texts.length} of ${all.length} files, ${megabytes(Buffer.byteLength(texts.join("")))}`;
  report(`expand ÷ js-yaml's parse, ${name}`, figure, "≤ 4, goal 2", `${from}; ${size}`);
  report("  the same, built natively", ratio(native, parse)[0], "the floor", ratio(native, parse)[1]);
}

async function checking(engine, name, texts) {
  const times = texts.map(() => []);
  const [check, expand] = await race(
    5,
    async () => {
      for (const [i, text] of texts.entries()) times[i].push(await milliseconds(() => engine.check(fresh(text))));
    },
    async () => {
      for (const text of texts) await expandFresh(engine, text);
    },
  );
  const [figure, from] = ratio(check, expand);
  report(`check ÷ expand, ${name}`, figure, "≤ 3", from);
  const medians = times.map((samples) => percentile(samples, 0.5));
  const slowest = Math.max(...medians);
  report("  the slowest check", ms(slowest), "≤ 1,000 ms", kilobytes(texts[medians.indexOf(slowest)]));
}

async function switches(engine) {
  const template = templates.withSwitches(20);
  const [check, expand] = await race(
    15,
    () => engine.check(fresh(template)),
    () => expandFresh(engine, template),
  );
  const [figure, from] = ratio(check, expand);
  const { complete } = await engine.check({ template });
  report("check ÷ expand, 20 independent switches", figure, "far below 2²⁰", `${from}; complete: ${complete}`);
}

/** What a new engine's memory grows by in a few requests: too few for a collection, so it is all that they allocate. */
async function allocated(input) {
  const { engine, memoryBytes } = await loadWatched();
  const requests = 4;
  await expandFresh(engine, templates.withResources(2));
  const before = memoryBytes();
  for (let i = 0; i < requests; i++) await expandFresh(engine, input);
  return (memoryBytes() - before) / requests;
}

async function compare(engine, name, target, input, baseline) {
  for (const one of [input, baseline]) {
    const { text, diagnostics } = await expandFresh(engine, one);
    if (!text || diagnostics.some(({ code }) => code === "limit-exceeded")) throw new Error(`Refused: ${name}`);
  }
  // Batches are long enough to take their share of collections.
  const batch = (one) => async () => {
    for (let i = 0; i < 10; i++) await expandFresh(engine, one);
  };
  const [time, baseTime] = await race(9, batch(input), batch(baseline));
  const [figure, from] = ratio(time / 10, baseTime / 10);
  report(name, figure, target, from);
}

async function scaling(engine, name, generate, size) {
  const [large, small] = [generate(size * 10), generate(size)];
  await compare(engine, `10 × the ${name} (${size} to ${size * 10}): time`, "≤ 13", large, small);
  const [much, little] = [await allocated(large), await allocated(small)];
  report(
    "  memory",
    little > 0 ? (much / little).toFixed(2) : "n/a",
    "≤ 13",
    `${megabytes(much)} ÷ ${megabytes(little)}`,
  );
}

async function parameterChange(engine) {
  const template = templates.withResources(60);
  const [changed, edited] = await race(
    61,
    () => engine.expand({ template, parameters: { Setting1: `value-${edits++}` }, view: "resolved" }),
    () => expandFresh(engine, template),
  );
  const [figure, from] = ratio(changed, edited);
  report("a changed parameter ÷ a changed text", figure, "< 1", from);
}

async function memoryOverEdits() {
  const { engine, memoryBytes } = await loadWatched();
  const after = [];
  for (let i = 1; i <= 2000; i++) {
    const template = templates.withResources(13).replace("Servers", `Servers ${i}`);
    await engine.expand({ template, view: "preview" });
    await engine.check({ template });
    if (i % 500 === 0) after.push(memoryBytes());
  }
  report("wasm memory, 2,000 edits ÷ 500", (after[3] / after[0]).toFixed(2), "level", after.map(megabytes).join(", "));
}

async function refusals(engine) {
  let slowest = [0, ""];
  for (const [name, [template]] of Object.entries(REFUSED)) {
    const time = await milliseconds(() => expandFresh(engine, template));
    if (time > slowest[0]) slowest = [time, name];
  }
  report("slowest refusal at a limit", ms(slowest[0]), "≤ 2,000 ms", slowest[1]);
}

export async function benchEngine(corpus) {
  const [engine, native] = [await load(), startNative()];
  const name = corpus ? "corpus" : "generated";
  const texts = corpus ?? [3, 6, 9, 13, 25, 50, 100].map(templates.withResources);
  await againstYaml({ engine, native }, name, texts).finally(native.stop);
  await checking(engine, name, texts);
  await switches(engine);
  await scaling(engine, "resources", templates.withResources, 30);
  await scaling(engine, "Count", templates.withCount, 30);
  await scaling(engine, "script, in KB", templates.withScript, 40);
  await scaling(engine, "child stacks", templates.withChildren, 5);
  await scaling(engine, "files", templates.withFiles, 3);
  for (const [how, template] of Object.entries({
    DependsOn: templates.MANY_TO_MANY,
    Ref: templates.MANY_TO_MANY_BY_REF,
  })) {
    await compare(engine, `150 × 150 by ${how} ÷ 300 independent`, "≤ 5", template, templates.INDEPENDENT);
  }
  await parameterChange(engine);
  await memoryOverEdits();
  await refusals(engine);
}
