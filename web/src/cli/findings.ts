import type { Diagnostic } from "../engine/types";
import { say } from "./messages";
import { nameOf } from "./read";
import { EXIT, printMessages, raiseExitStatus } from "./terminal";

export interface Finding extends Diagnostic {
  file: string;
}

export function findingsIn(path: string, diagnostics: Diagnostic[]): Finding[] {
  return diagnostics.map((diagnostic) => ({ file: nameOf(path), ...diagnostic }));
}

export const isError = ({ severity }: Diagnostic) => severity === "error";

export function placeOf({ file, line, column }: Finding): string {
  return line ? `${file}:${line}:${column}` : file;
}

/** Starts with the values that bring the finding out, if the present ones do not. */
export function messageOf({ message, when = {} }: Diagnostic & { when?: Record<string, unknown> }): string {
  const show = (value: unknown) => (typeof value === "string" && /^\S+$/.test(value) ? value : JSON.stringify(value));
  const values = Object.entries(when).map(([name, value]) => `${name} = ${show(value)}`);
  return values.length > 0 ? say().withValues(values) + message : message;
}

/** In the form of a compiler's message, which editors and CI systems turn into a link. */
export function lineOf(finding: Finding): string {
  return `${placeOf(finding)}: ${finding.severity}: ${messageOf(finding)} [${finding.code}]`;
}

/** Tells of what was found on the way to a result. */
export function report(findings: Finding[]): void {
  printMessages(findings.map(lineOf));
  if (findings.some(isError)) raiseExitStatus(EXIT.templateErrors);
}
