// Usage: node web/test/bench/preview.mjs CORPUS_FOLDER [--list]
// Counts the outputs and scripts that come out with no call left. --list shows the others.
import { load } from "../../../dist/rosplay.js";
import { readCorpus } from "./templates.mjs";

const [folder, list] = process.argv.slice(2);
const SCRIPTS = ["UserData", "CommandContent"];

const isObject = (value) => typeof value === "object" && value !== null;
const isCall = (value) => Object.keys(value).length === 1 && /^(Ref$|Fn::)/.test(Object.keys(value)[0]);
const hasCall = (value) => isObject(value) && (isCall(value) || Object.values(value).some(hasCall));

/** The outputs and scripts of a view, by name. */
function resultsOf({ Outputs, Resources }) {
  const outputs = Object.entries(Outputs ?? {}).map(([name, output]) => [name, output?.Value]);
  const scripts = Object.entries(Resources ?? {}).flatMap(([name, resource]) =>
    SCRIPTS.filter((key) => resource?.Properties?.[key]).map((key) => [`${name}.${key}`, resource.Properties[key]]),
  );
  return [...outputs, ...scripts];
}

const engine = await load();
const totals = { templates: 0, resolved: [0, 0], preview: [0, 0] };
for (const template of readCorpus(folder)) {
  for (const view of ["resolved", "preview"]) {
    const { text, diagnostics } = await engine.expand({ template, view, format: "json" });
    const result = JSON.parse(text || "{}");
    if (!result.ROSTemplateFormatVersion || result.Transform) break;
    if (view === "preview") totals.templates++;
    for (const [name, value] of resultsOf(result)) {
      totals[view][1]++;
      if (!hasCall(value)) totals[view][0]++;
      else if (list && view === "preview") console.log(name, JSON.stringify(value).slice(0, 200));
    }
    for (const { message } of diagnostics) if (list && message.startsWith("With the sample")) console.log(message);
  }
}
console.log(`${totals.templates} templates without a Transform`);
for (const view of ["resolved", "preview"]) {
  const [finished, all] = totals[view];
  console.log(
    `${view}: ${finished} of ${all} outputs and scripts have no call left (${((100 * finished) / all).toFixed(1)}%)`,
  );
}
