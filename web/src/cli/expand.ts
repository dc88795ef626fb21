// The two commands that print a view of one template.

import type { ExpandRequest, ExpandResult, Format, View } from "../engine/types";
import { toDot, toMermaid, toSvg } from "../graph/export";
import type { Call, Command } from "./arguments";
import { ask } from "./engine";
import { findingsIn, report } from "./findings";
import { PARAMETER_OPTIONS, parametersOf, STANDARD_INPUT_NOTE } from "./parameters";
import { readText } from "./read";
import { printDocument } from "./terminal";

const NOTES = [STANDARD_INPUT_NOTE, "After an error, what can still be computed is printed, and the exit status is 1."];

const GRAPH_WRITERS = { mermaid: toMermaid, dot: toDot, svg: toSvg };

async function print(call: Call, settings: Partial<ExpandRequest>, write: (result: ExpandResult) => string) {
  const [path = "-"] = call.operands;
  const template = await readText(path);
  const parameters = await parametersOf(call, "", [template]);
  const result = await ask("expand", { ...settings, template, parameters });
  if (result.text) printDocument(write(result));
  report(findingsIn(path, result.diagnostics));
}

export const expand: Command = {
  operands: ["FILE"],
  summary: "Print a template with Count applied, or fully resolved",
  options: {
    view: {
      value: ["expanded", "resolved"],
      help: "resolved also applies conditions and functions (default: expanded)",
    },
    format: { value: ["yaml", "json"], help: "The output's format (default: the template's own)" },
    mask: { help: "Print asterisks in place of NoEcho values" },
    ...PARAMETER_OPTIONS,
  },
  notes: NOTES,
  run: (call) =>
    print(
      call,
      { view: call.last("view") as View, format: call.last("format") as Format, mask: call.has("mask") },
      ({ text }) => text,
    ),
};

export const graph: Command = {
  operands: ["FILE"],
  summary: "Print a template's dependency graph",
  options: {
    format: { value: Object.keys(GRAPH_WRITERS), help: "The output's format (default: mermaid)" },
    ...PARAMETER_OPTIONS,
  },
  notes: NOTES,
  run(call) {
    const write = GRAPH_WRITERS[(call.last("format") ?? "mermaid") as keyof typeof GRAPH_WRITERS];
    return print(call, {}, ({ graph }) => write(graph));
  },
};
