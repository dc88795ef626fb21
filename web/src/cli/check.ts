import type { Diagnostic } from "../engine/types";
import type { ParameterValues } from "../parameters/fields";
import type { Command } from "./arguments";
import { ask } from "./engine";
import { type Finding, findingsIn, isError, lineOf } from "./findings";
import { say } from "./messages";
import { PARAMETER_OPTIONS, parametersOf, STANDARD_INPUT_NOTE } from "./parameters";
import { readText, UnreadableFile } from "./read";
import { EXIT, printJson, printLines, printMessages, raiseExitStatus } from "./terminal";

export const check: Command = {
  operands: ["FILE..."],
  summary: "List what is wrong in templates",
  options: {
    format: { value: ["text", "json"], help: "file:line:column lines, or one JSON array (default: text)" },
    ...PARAMETER_OPTIONS,
  },
  notes: [
    STANDARD_INPUT_NOTE,
    "The exit status is 1 after an error, and 2 if a file could not be read. Warnings leave it 0.",
  ],
  async run(call) {
    const asJson = call.last("format") === "json";
    const all: Finding[] = [];
    const list = (findings: Finding[]) => {
      if (!asJson) printLines(findings.map(lineOf));
      all.push(...findings);
    };
    const parameters = await parametersOf(call, "", [], list);
    for (const path of call.operands) {
      list(findingsIn(path, await diagnose(path, parameters)));
    }
    const errors = all.filter(isError).length;
    const warnings = all.filter(({ severity }) => severity === "warning").length;
    if (errors > 0) raiseExitStatus(EXIT.templateErrors);
    if (asJson) return printJson(all);
    printMessages([say().checked(call.operands.length, errors, warnings)]);
  },
};

async function diagnose(path: string, parameters: ParameterValues): Promise<Diagnostic[]> {
  try {
    return (await ask("expand", { template: await readText(path), parameters })).diagnostics;
  } catch (problem) {
    if (!(problem instanceof UnreadableFile)) throw problem;
    raiseExitStatus(EXIT.failed);
    return [{ severity: "error", code: "unreadable-file", message: problem.reason, source: "template" }];
  }
}
