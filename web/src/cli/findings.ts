import type { Diagnostic } from "../engine/types";
import { nameOf } from "./read";
import { EXIT, printMessages, raiseExitStatus } from "./terminal";

export interface Finding extends Diagnostic {
  file: string;
}

/** `supplied` has the path of each of the request's `files`. */
export function findingsIn(path: string, diagnostics: Diagnostic[], supplied: Record<string, string> = {}): Finding[] {
  return diagnostics.map(({ file, ...rest }) => ({ file: nameOf((file && supplied[file]) || path), ...rest }));
}

export const isError = ({ severity }: Diagnostic) => severity === "error";

export function placeOf({ file, line, column }: Finding): string {
  return line ? `${file}:${line}:${column}` : file;
}

/** In the form of a compiler's message, which editors and CI systems turn into a link. */
export function lineOf(finding: Finding): string {
  return `${placeOf(finding)}: ${finding.severity}: ${finding.message} [${finding.code}]`;
}

/** Tells of what was found on the way to a result. */
export function report(findings: Finding[]): void {
  printMessages(findings.map(lineOf));
  if (findings.some(isError)) raiseExitStatus(EXIT.templateErrors);
}
