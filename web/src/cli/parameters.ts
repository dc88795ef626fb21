import { unmark } from "../engine/exact";
import { ParameterFileError, type ParameterValues, parametersFromData } from "../parameters/file";
import { type Call, type Option, UsageError } from "./arguments";
import { ask } from "./engine";
import { findingsIn, isError, placeOf, report } from "./findings";
import { readText, UnreadableFile } from "./read";
import { Failure } from "./terminal";

export const PARAMETER_OPTIONS: Record<string, Option> = {
  parameter: { short: "p", value: "NAME=VALUE", help: "Set a parameter or a pseudo parameter; repeatable" },
  "parameters-file": { value: "FILE", help: "Read values from YAML or JSON; -p overrides them" },
};

export const STANDARD_INPUT_NOTE = 'Give "-" in place of a file to read standard input.';

/** The values of --PREFIXparameters-file, then of --PREFIXparameter. A later one overrides an earlier. */
export async function parametersOf(call: Call, prefix = "", warn = report): Promise<ParameterValues> {
  const assigned = Object.fromEntries(call.all(`${prefix}parameter`).map(splitAssignment));
  let values: ParameterValues = {};
  for (const path of call.all(`${prefix}parameters-file`))
    values = { ...values, ...(await readParameters(path, warn)) };
  return { ...values, ...assigned };
}

/** The value stays text: the engine converts it to the parameter's type. */
function splitAssignment(assignment: string): [string, string] {
  const at = assignment.indexOf("=");
  if (at > 0) return [assignment.slice(0, at), assignment.slice(at + 1)];
  const advice = /\.(json|ya?ml)$/i.test(assignment) ? "For a file, use --parameters-file." : "Write it as Name=value.";
  throw new UsageError(`"${assignment}" does not set a parameter. ${advice}`);
}

async function readParameters(path: string, warn: typeof report): Promise<ParameterValues> {
  const { value, diagnostics } = await ask("readData", { text: await readText(path) });
  const findings = findingsIn(path, diagnostics);
  const error = findings.find(isError);
  if (error) throw new Failure(`${placeOf(error)}: ${error.message}`);
  warn(findings);
  try {
    return parametersFromData(value);
  } catch (problem) {
    throw problem instanceof ParameterFileError ? new UnreadableFile(path, unmark(problem.message)) : problem;
  }
}
