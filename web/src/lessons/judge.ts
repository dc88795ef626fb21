// Checks a template against a lesson's goals. Only the engine's results count, never the text.

import type { Diagnostic, ExpandResult, Graph, GraphNode, Input } from "../engine/types";
import { type Action, type Check, SEVERITIES } from "./checks";
import type { Engine } from "./document";
import type { FileError } from "./file-error";
import type { Goal, Lesson } from "./lesson";
import { declaredName, readNames } from "./names";
import { Order } from "./order";
import { contains, firstChoice, matches, partsOf, show, valueAt } from "./values";

/** What was found instead of what a check demands. */
export type Mismatch =
  | { kind: "error" | "problem"; message: string }
  | { kind: "typo"; error: FileError }
  | { kind: "accepts"; parameter: string; value: string }
  | { kind: "resources" | "retained"; missing: string[]; extra: string[] }
  | { kind: "value"; path: string; wanted?: string; found?: string }
  | { kind: "lacks"; path: string; part: string }
  | { kind: "waits" | "neverWaits"; resource: string; other: string }
  | { kind: "atOnce"; resource: string; wanted: number; found: number }
  | { kind: "waves"; wanted: number; found: number }
  | { kind: "change"; resource: string; wanted: Action; found: Action }
  | { kind: "status"; wanted: string; found: string; reason?: string };

/** Why a goal is not met: its first check that failed. Undefined for a goal that is met. */
export type Verdict = { check: Check; mismatch: Mismatch } | undefined;

/** One verdict for each goal. Asks the engine one thing at a time, so that typing never waits for more than that. */
export async function judge(engine: Engine, lesson: Lesson, template: string, stop?: AbortSignal): Promise<Verdict[]> {
  const expansions = new Map<string, ExpandResult>();
  const expand = async (parameters: Input["parameters"]) => {
    stop?.throwIfAborted();
    const key = JSON.stringify(parameters);
    const result =
      expansions.get(key) ?? (await engine.call("expand", { template, parameters, view: "resolved", format: "json" }));
    expansions.set(key, result);
    return result;
  };
  const examine = async (check: Check): Promise<Mismatch | undefined> => {
    const input = { template, parameters: check.parameters ?? {} };
    const result = await expand(input.parameters);
    const mismatch =
      firstError(result.diagnostics) ??
      graphMismatches(check, result.graph).next().value ??
      (await valueMismatch(engine, check.values, result));
    if (mismatch) return mismatch;
    for (const [parameter, value] of Object.entries(check.refuses ?? {})) {
      const { diagnostics } = await expand({ ...input.parameters, [parameter]: value });
      if (!firstError(diagnostics)) return { kind: "accepts", parameter, value: show(value) };
    }
    return (
      (await previewMismatch(engine, check, input)) ??
      (await problemMismatch(engine, check, input)) ??
      (await planMismatch(engine, check, lesson.baseline, input, result.graph)) ??
      simulationMismatch(engine, check, input)
    );
  };
  const restored = await changedDefaults(engine, lesson, template);
  const verdictOn = async ({ checks, typos: [typo] }: Goal): Promise<Verdict> => {
    if (typo) return { check: {}, mismatch: { kind: "typo", error: typo } };
    for (const written of checks) {
      const check = { ...written, parameters: { ...restored, ...written.parameters } };
      const mismatch = await examine(check);
      if (mismatch) return { check, mismatch };
    }
    return undefined;
  };
  const verdicts: Verdict[] = [];
  for (const goal of lesson.goals) verdicts.push(await verdictOn(goal));
  return verdicts;
}

/** The lesson's own value for each parameter whose Default the learner has changed. */
async function changedDefaults(engine: Engine, lesson: Lesson, template: string): Promise<Record<string, string>> {
  const assumed = Object.entries(lesson.defaults);
  if (assumed.length === 0) return {};
  const { defaults } = await readNames(engine, template);
  return Object.fromEntries(assumed.filter(([name, value]) => defaults.has(name) && defaults.get(name) !== value));
}

function* graphMismatches(check: Check, graph: Graph): Generator<Mismatch, undefined> {
  const nodes = graph.nodes.filter(({ excluded }) => !excluded);
  const named = (names: string | string[]) => [names].flat().flatMap((name) => namesFor(name, nodes));
  const all = nodes.map(({ name }) => name);
  const pairs = (kind: "waits" | "neverWaits") => Object.entries(check[kind] ?? {});

  // A resource that is not there waits for nothing, which must not pass for an answer.
  const mentioned = [...pairs("waits"), ...pairs("neverWaits")].flat(2).concat(Object.keys(check.atOnce ?? {}));
  const missing = [...new Set(named(mentioned))].filter((name) => !all.includes(name));
  const difference = check.resources && compare("resources", check.resources, all);
  if (difference) yield difference;
  if (missing.length > 0) yield { kind: "resources", missing, extra: [] };

  const order = new Order(graph);
  for (const kind of ["waits", "neverWaits"] as const) {
    for (const [waiting, others] of pairs(kind)) {
      for (const resource of named(waiting)) {
        const isWrong = (other: string) => order.awaitedBy(resource).has(other) !== (kind === "waits");
        const other = named(others).find((other) => other !== resource && isWrong(other));
        if (other !== undefined) yield { kind, resource, other };
      }
    }
  }
  for (const [resource, wanted] of Object.entries(check.atOnce ?? {})) {
    const found = order.mostAtOnce(named(resource));
    if (found > wanted) yield { kind: "atOnce", resource, wanted, found };
  }
  const waves = Math.max(0, ...nodes.map(({ wave }) => wave ?? 0));
  if (check.waves && waves > check.waves) yield { kind: "waves", wanted: check.waves, found: waves };
}

async function valueMismatch(
  engine: Engine,
  values: Check["values"],
  { text, graph: { nodes } }: ExpandResult,
): Promise<Mismatch | undefined> {
  if (!values) return undefined;
  const document: unknown = JSON.parse(text);
  const written = JSON.stringify(Object.keys(values).map((path) => valueAt(document, path)));
  const { value: simplified = JSON.parse(written) } = await engine.call("readData", { text: written, simplify: true });
  const shown = (value: unknown) => (value === undefined || value === null ? undefined : show(value));
  for (const [i, [path, wanted]] of Object.entries(values).entries()) {
    const found = (simplified as unknown[])[i];
    if (matches(wanted, found)) continue;
    const [section, resource] = path.split(".");
    if (
      section === "Resources" &&
      resource &&
      !nodes.some(({ name }) => `${path}.`.startsWith(`${section}.${name}.`))
    ) {
      return { kind: "resources", missing: [resource], extra: [] };
    }
    const lacking = partsOf(firstChoice(wanted))?.find((part) => !contains(found, part));
    if (lacking !== undefined) return { kind: "lacks", path, part: show(lacking) };
    return { kind: "value", path, wanted: shown(wanted), found: shown(found) };
  }
  return undefined;
}

async function previewMismatch(engine: Engine, check: Check, input: Input): Promise<Mismatch | undefined> {
  if (!check.preview) return undefined;
  const asText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
  const overrides = Object.fromEntries(Object.entries(check.overrides ?? {}).map(([key, one]) => [key, asText(one)]));
  const result = await engine.call("expand", { ...input, overrides, view: "preview", format: "json" });
  return firstError(result.diagnostics) ?? valueMismatch(engine, check.preview, result);
}

async function problemMismatch(engine: Engine, { noProblems }: Check, input: Input): Promise<Mismatch | undefined> {
  if (!noProblems) return undefined;
  const isUnwanted = ({ code, severity }: Diagnostic) =>
    Array.isArray(noProblems)
      ? noProblems.includes(code)
      : SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(noProblems);
  const problem = (await engine.call("check", input)).diagnostics.find(isUnwanted);
  return problem && { kind: "problem", message: problem.message };
}

/** A counted resource's name means all of its instances. */
function namesFor(name: string, nodes: GraphNode[]): string[] {
  const instances = nodes.filter(({ group }) => group === name).map((node) => node.name);
  return instances.length > 0 ? instances : [name];
}

async function planMismatch(
  engine: Engine,
  check: Check,
  before: Input,
  after: Input,
  { nodes }: Graph,
): Promise<Mismatch | undefined> {
  if (!check.changes) return undefined;
  const { changes, diagnostics } = await engine.call("plan", { before, after });
  const changed = changes.map(({ resource }) => resource);
  const all = [...changed, ...nodes.map(({ name }) => name)];
  const mismatches = Object.entries(check.changes).flatMap(([name, wanted]) => {
    // Adding Count removes Data and adds Data[0]: then the name means the resource that had it.
    const instances = changed.includes(name) ? [] : all.filter((one) => declaredName(one) === name);
    return (instances.length > 0 ? instances : [name]).flatMap((resource): Mismatch[] => {
      const change = changes.find((change) => change.resource === resource);
      const found = change?.replacement === "True" ? "Replace" : (change?.action ?? "None");
      return found === wanted ? [] : [{ kind: "change", resource, wanted, found }];
    });
  });
  return firstError(diagnostics) ?? mismatches[0];
}

async function simulationMismatch(engine: Engine, check: Check, input: Input): Promise<Mismatch | undefined> {
  if (!check.operations) return undefined;
  let { parameters } = input;
  const operations = check.operations.map((operation) => {
    parameters = { ...parameters, ...operation.parameters };
    return operation.action === "delete" ? operation : { ...operation, template: input.template, parameters };
  });
  const results = (await engine.call("rehearse", { operations })).operations;
  const last = results.at(-1);
  const error = firstError(results.flatMap(({ diagnostics }) => diagnostics));
  if (error || !last) return error;
  if (check.status && last.status !== check.status) {
    const failure = last.events.find(({ status, reason }) => status.endsWith("_FAILED") && reason);
    const reason = failure && [failure.resource, failure.reason].filter(Boolean).join(": ");
    return { kind: "status", wanted: check.status, found: last.status, reason };
  }
  return check.retained && compare("retained", check.retained, last.retained);
}

function compare(kind: "resources" | "retained", wanted: string[], found: string[]): Mismatch | undefined {
  const missing = wanted.filter((name) => !found.includes(name));
  const extra = found.filter((name) => !wanted.includes(name));
  return missing.length + extra.length > 0 ? { kind, missing, extra } : undefined;
}

function firstError(diagnostics: Diagnostic[]): Mismatch | undefined {
  const error = diagnostics.find(({ severity }) => severity === "error");
  return error && { kind: "error", message: error.message };
}
