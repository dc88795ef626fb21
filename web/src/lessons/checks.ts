// The vocabulary of goals. Lesson files rely on it for ever: docs/teaching.md is its reference.

import type { RehearsedOperation } from "../engine/protocol";
import { readWork } from "../share/validate";
import { isRecord } from "../state/data";
import { type Data, refuseOtherKeys } from "./document";

const MOST_OPERATIONS = 10;
const FATES = ["Add", "Modify", "Replace", "Remove", "None"] as const;
export type Fate = (typeof FATES)[number];
const STATUS = /^(CREATE|CREATE_ROLLBACK|UPDATE|ROLLBACK|DELETE)_(COMPLETE|FAILED)$/;

/** The circumstances to try the learner's template in, and what must then be so. */
export interface Check {
  parameters?: Record<string, unknown>;
  operations?: RehearsedOperation[];
  resources?: string[];
  values?: Record<string, unknown>;
  waits?: Record<string, string | string[]>;
  neverWaits?: Record<string, string | string[]>;
  atOnce?: Record<string, number>;
  waves?: number;
  changes?: Record<string, Fate>;
  status?: string;
  retained?: string[];
}

type Test = (value: unknown) => boolean;
const isName: Test = (value) => typeof value === "string" && value !== "";
const isNames: Test = (value) => Array.isArray(value) && value.every(isName);
const isSomeNames: Test = (value) => isName(value) || (isNames(value) && String(value) !== "");
const isCount: Test = (value) => Number.isInteger(value) && Number(value) > 0;
const mapOf =
  (test: Test): Test =>
  (value) =>
    isRecord(value) && Object.keys(value).length > 0 && Object.values(value).every(test);

const SHAPES: Record<keyof Check, [test: Test, takes: string]> = {
  parameters: [isRecord, "names and values, such as {Env: prod}"],
  operations: [(value) => Array.isArray(value) && value.length > 0, "a list, such as [{action: create}]"],
  resources: [isNames, 'a list of names, such as [Vpc, "Disk[0]"]'],
  values: [mapOf(() => true), "paths and values, such as {Resources.Disk.Properties.Size: 40}"],
  waits: [mapOf(isSomeNames), "resources and what each waits for, such as {App: [Database]}"],
  neverWaits: [mapOf(isSomeNames), "resources and what each must not wait for, such as {App: [Database]}"],
  atOnce: [mapOf(isCount), "counted resources and numbers from 1, such as {Job: 2}"],
  waves: [isCount, "a number from 1"],
  changes: [mapOf((value) => FATES.includes(value as Fate)), `resources, each with one of ${FATES.join(", ")}`],
  status: [(value) => typeof value === "string" && STATUS.test(value), "a final status, such as CREATE_COMPLETE"],
  retained: [isNames, "a list of names, such as [Backups]"],
};

const OPERATION_KEYS: Exclude<keyof RehearsedOperation, "template">[] = [
  "action",
  "parameters",
  "signals",
  "sendScriptSignals",
  "fail",
  "failRollback",
  "durations",
  "disableRollback",
  "replacement",
  "timeoutMinutes",
];

/** One check, or a list of them. Throws a FileFault. */
export function readChecks(data: Data): Check[] {
  const written = Array.isArray(data.value) && data.value.length > 0 ? data.value : [data.value];
  return written.map((check) => {
    if (!isRecord(check)) throw data.fault('A check is a mapping, such as "resources: [Vpc]".');
    refuseOtherKeys(data, check, Object.keys(SHAPES));
    for (const [key, [test, takes]] of Object.entries(SHAPES)) {
      if (key in check && !test(check[key])) throw data.fault(`"${key}" takes ${takes}.`, key);
    }
    const { parameters, operations, ...demands } = check;
    if (Object.keys(demands).length === 0)
      throw data.fault('This check demands nothing. Add a key such as "resources".');
    if ((operations !== undefined) !== ("status" in check || "retained" in check)) {
      throw data.fault('"status" and "retained" need "operations", and "operations" needs one of them.');
    }
    return operations ? { ...check, operations: readOperations(data, "operations", operations) } : check;
  });
}

export function readOperations(data: Data, key: string, scenario: unknown): RehearsedOperation[] {
  const operations = readWork({ template: "", scenario })?.scenario;
  if (!operations || operations.length > MOST_OPERATIONS) {
    const example = "{action: create, signals: [{at: 5, handle: Handle, body: {status: SUCCESS}}]}";
    throw data.fault(`"${key}" takes a list of up to ${MOST_OPERATIONS} operations, such as ${example}.`, key);
  }
  for (const written of scenario as object[]) refuseOtherKeys(data, written, OPERATION_KEYS);
  return operations;
}
