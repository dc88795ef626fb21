// Checks a template against a lesson's goals. Only the engine's results count, never the text.

import type { Diagnostic, ExpandResult, GraphNode, Input } from "../engine/types";
import type { Check, Fate } from "./checks";
import type { Engine } from "./document";
import type { Lesson } from "./lesson";
import { Order } from "./order";
import { matches, show, valueAt } from "./values";

/** What was found instead of what a check demands. */
export type Finding =
  | { kind: "error"; message: string }
  | { kind: "resources" | "retained"; missing: string[]; extra: string[] }
  | { kind: "value"; path: string; wanted?: string; found?: string }
  | { kind: "waits" | "neverWaits"; resource: string; other: string }
  | { kind: "atOnce"; resource: string; wanted: number; found: number }
  | { kind: "waves"; wanted: number; found: number }
  | { kind: "change"; resource: string; wanted: Fate; found: Fate }
  | { kind: "status"; wanted: string; found: string; reason?: string };

/** A goal's first check that failed; undefined for a goal that is met. */
export type Verdict = { check: Check; finding: Finding } | undefined;

/** One verdict for each goal. Asks the engine one thing at a time, so that typing never waits for more than that. */
export async function judge(engine: Engine, lesson: Lesson, template: string, stop?: AbortSignal): Promise<Verdict[]> {
  const expansions = new Map<string, ExpandResult>();
  const examine = async (check: Check): Promise<Finding | undefined> => {
    stop?.throwIfAborted();
    const input = { template, parameters: check.parameters ?? {} };
    const key = JSON.stringify(input.parameters);
    const result = expansions.get(key) ?? (await engine.call("expand", { ...input, view: "resolved", format: "json" }));
    expansions.set(key, result);
    return (
      firstError(result.diagnostics) ??
      expansionFindings(check, result).next().value ??
      (await planFinding(engine, check, lesson.baseline, input)) ??
      (await simulationFinding(engine, check, input))
    );
  };
  const verdicts: Verdict[] = [];
  for (const { checks } of lesson.goals) {
    let verdict: Verdict;
    for (const check of checks) {
      const finding = await examine(check);
      verdict = finding && { check, finding };
      if (verdict) break;
    }
    verdicts.push(verdict);
  }
  return verdicts;
}

function* expansionFindings(check: Check, { graph, text }: ExpandResult): Generator<Finding, undefined> {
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

  const resolved: unknown = check.values && JSON.parse(text);
  for (const [path, wanted] of Object.entries(check.values ?? {})) {
    const found = valueAt(resolved, path);
    const shown = (value: unknown) => (value === undefined || value === null ? undefined : show(value));
    if (!matches(wanted, found)) yield { kind: "value", path, wanted: shown(wanted), found: shown(found) };
  }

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

/** A counted resource's name stands for all of its instances. */
function namesFor(name: string, nodes: GraphNode[]): string[] {
  const instances = nodes.filter(({ group }) => group === name).map((node) => node.name);
  return instances.length > 0 ? instances : [name];
}

async function planFinding(engine: Engine, check: Check, before: Input, after: Input): Promise<Finding | undefined> {
  if (!check.changes) return undefined;
  const { changes, diagnostics } = await engine.call("plan", { before, after });
  const findings = Object.entries(check.changes).flatMap(([resource, wanted]): Finding[] => {
    const change = changes.find((change) => change.resource === resource);
    const found = change?.replacement === "True" ? "Replace" : (change?.action ?? "None");
    return found === wanted ? [] : [{ kind: "change", resource, wanted, found }];
  });
  return firstError(diagnostics) ?? findings[0];
}

async function simulationFinding(engine: Engine, check: Check, input: Input): Promise<Finding | undefined> {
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

function compare(kind: "resources" | "retained", wanted: string[], found: string[]): Finding | undefined {
  const missing = wanted.filter((name) => !found.includes(name));
  const extra = found.filter((name) => !wanted.includes(name));
  return missing.length + extra.length > 0 ? { kind, missing, extra } : undefined;
}

function firstError(diagnostics: Diagnostic[]): Finding | undefined {
  const error = diagnostics.find(({ severity }) => severity === "error");
  return error && { kind: "error", message: error.message };
}
