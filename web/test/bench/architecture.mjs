// Usage: node web/test/bench/architecture.mjs CORPUS_FOLDER [--differences]
// Holds `within` against the drawings that authors left in their templates, and measures the layout.
// With elkjs installed (npm install --no-save elkjs), it lays out the same pictures for comparison.
import { parseArgs } from "node:util";
import { load } from "../../../dist/rosplay.js";
import { crossings, overlaps } from "../support/geometry.mjs";
import { importSource } from "../support/sources.mjs";
import { elkLayouts } from "./elk.mjs";
import { milliseconds, ms, percentile, report } from "./measure.mjs";
import { readCorpus } from "./templates.mjs";

const DRAWING = "ALIYUN::ROS::Composer";
/** What the Graph pane shows at the smallest readable scale, in a window of 1440 × 900. */
const PANE = { width: 510, height: 736 };

const { values, positionals } = parseArgs({ allowPositionals: true, options: { differences: { type: "boolean" } } });
const { drawPicture, messages } = await importSource("web/test/fixtures/architecture-logic.ts");

/** The library has no private methods, so this changes the method's name on its way into the wasm. */
async function loadWithCall() {
  const set = Reflect.set;
  let method;
  Reflect.set = (target, key, value) =>
    set(target, key, key === "rosplayCall" ? (name, length) => value(method ?? name, length) : value);
  const engine = await load();
  Reflect.set = set;
  const architectureOf = (template) => {
    method = "architecture";
    return engine.expand({ template }).finally(() => {
      method = undefined;
    });
  };
  return { engine, architectureOf };
}

const { engine, architectureOf } = await loadWithCall();
const corpus = readCorpus(positionals[0]);
const share = (some, all) => `${((100 * some) / all).toFixed(1)}%`;

/** For each resource that its author shows: the nearest VPC or VSwitch of the template around it, or null. */
function drawnHolders({ Metadata, Resources }) {
  const shapes = Metadata[DRAWING];
  const nameOf = (shape) => shape?.Res?.[0];
  const isNetwork = (shape) => /::(VPC|VSwitch)$/.test(Resources[nameOf(shape)]?.Type);
  const around = (shape) => (!shape ? null : isNetwork(shape) ? nameOf(shape) : around(shapes[shape.Parent]));
  const shown = Object.values(shapes).filter((shape) => !shape.Hidden && Object.hasOwn(Resources, nameOf(shape) ?? ""));
  return new Map(shown.map((shape) => [nameOf(shape), around(shapes[shape.Parent])]));
}

/** The rule to beat: the resource that VSwitchId, or else VpcId, names directly. */
function crudeHolder({ Resources }, name) {
  const properties = Resources[name].Properties ?? {};
  const named = ["VSwitchId", "VpcId", "VPCId"].map(
    (key) => properties[key]?.Ref ?? properties[key]?.["Fn::GetAtt"]?.[0],
  );
  return named.find((other) => /::(VPC|VSwitch)$/.test(Resources[other]?.Type)) ?? null;
}

async function agreement() {
  const total = { templates: 0, resources: 0, engine: 0, crude: 0, cards: 0, cardsAgreed: 0 };
  for (const text of corpus.filter((text) => text.includes(DRAWING))) {
    const written = JSON.parse((await engine.expand({ template: text, format: "json" })).text || "{}");
    if (!written.Metadata?.[DRAWING] || !written.Resources) continue;
    const drawn = drawnHolders(written);
    delete written.Metadata[DRAWING];
    const template = JSON.stringify(written);
    const { graph } = await engine.expand({ template });
    const cards = new Set((await architectureOf(template)).items.flatMap(({ nodes }) => nodes));
    total.templates++;
    for (const { name, type, within = null, excluded } of graph.nodes) {
      if (excluded || !drawn.has(name)) continue;
      const agrees = within === drawn.get(name);
      total.resources++;
      total.engine += agrees;
      total.crude += crudeHolder(written, name) === drawn.get(name);
      total.cards += cards.has(name);
      total.cardsAgreed += cards.has(name) && agrees;
      if (values.differences && !agrees) console.log(`${type} ${name}: ${within}, but drawn in ${drawn.get(name)}`);
    }
  }
  const from = `${total.resources} resources in ${total.templates} templates`;
  report("within agrees with the author's drawing", share(total.engine, total.resources), "", from);
  report("  of boxes and cards alone", share(total.cardsAgreed, total.cards), "", `${total.cards} resources`);
  report("  a rule on VSwitchId and VpcId", share(total.crude, total.resources), "", from);
}

async function layouts() {
  const all = [];
  for (const text of corpus) all.push(await architectureOf(text));
  const pictures = all.filter(({ items }) => items.length >= 10);
  const ours = (architecture) => drawPicture(architecture, PANE, messages.en);
  console.log(`\n${pictures.length} pictures of 10 or more boxes and cards`);
  for (const [name, layOut] of Object.entries({ ours, ...(await elkLayouts(ours, PANE)) })) {
    const total = { whole: 0, narrow: 0, crossings: 0, overlaps: 0, area: 0 };
    const times = [];
    for (const architecture of pictures) {
      const picture = await layOut(architecture);
      times.push(await milliseconds(() => layOut(architecture)));
      const { width, height } = picture.bounds;
      // The viewport's margin has room for this much more.
      const isNarrow = width <= PANE.width + 24;
      total.narrow += isNarrow;
      total.whole += isNarrow && height <= PANE.height + 24;
      total.crossings += crossings(picture);
      total.overlaps += overlaps(picture).length;
      total.area += (width * height) / (PANE.width * PANE.height);
    }
    const details = [
      `${total.narrow} need no sideways panning`,
      `${(total.area / pictures.length).toFixed(2)} panes on average`,
      `${total.crossings} crossings`,
      `${total.overlaps} covered cards or labels`,
      `median ${ms(percentile(times, 0.5))}, most ${ms(Math.max(...times))}`,
    ];
    report(`readable whole, ${name}`, `${total.whole}`, "", details.join("; "));
  }
}

await agreement();
await layouts();
