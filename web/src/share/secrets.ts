import { effect } from "@preact/signals";
import type { Input } from "../engine/types";
import { isRecord } from "../state/data";
import type { KeptInput, KeptOperation } from "../state/kept";
import type { Session } from "../state/session";
import { type Work, workOf } from "./work";

const MASK = "******";

/**
 * Decides which parameter values may leave the page, in a link or in storage. It fails safe: a value
 * passes only if the engine has read the very text it was given for and found no NoEcho on it.
 */
export class SecretFilter {
  readonly #session: Session;
  /** Names that had a value while NoEcho. Renaming the parameter or mistyping its NoEcho does not free the value. */
  readonly #secretNames = new Set<string>();
  readonly #publicValues = new Set<string>();
  /** The latest text that those two are known to be right for. */
  #checkedTemplate = "";

  constructor(session: Session) {
    this.#session = session;
  }

  /** Follows the session until the returned function is called. */
  start(): () => void {
    return effect(() => this.#learn());
  }

  /** Starts afresh on work that came from a link, a draft or an author, so its values are out already. */
  trust(work: Work): void {
    this.#secretNames.clear();
    this.#publicValues.clear();
    this.#checkedTemplate = work.template;
    for (const { parameters = {} } of inputsOf(work)) {
      for (const entry of Object.entries(parameters)) this.#publicValues.add(JSON.stringify(entry));
    }
  }

  /** The session's work without any value that may be secret, and the names of the parameters left out. */
  publicWork(): { work: Work; withheld: string[] } {
    this.#learn();
    const work = workOf(this.#session);
    const inDoubt = changesNoEcho(this.#checkedTemplate, work.template);
    const isPublic = (entry: [string, unknown]) =>
      !inDoubt && !this.#secretNames.has(entry[0]) && this.#publicValues.has(JSON.stringify(entry));
    const withheld = inputsOf(work).flatMap(({ parameters = {} }) =>
      Object.entries(parameters).filter((entry) => !isPublic(entry)),
    );
    const secrets = withheld.flatMap(([name, value]) => (this.#secretNames.has(name) ? textsIn(value) : []));
    secrets.sort((a, b) => b.length - a.length);
    const filter = <T extends Partial<Input>>(input: T): T =>
      input.parameters
        ? { ...input, parameters: Object.fromEntries(Object.entries(input.parameters).filter(isPublic)) }
        : input;
    return {
      work: {
        ...filter(work),
        scenario: work.scenario.map((operation) => maskSignals(noteWithheld(operation, filter(operation)), secrets)),
        baseline: work.baseline && noteWithheld(work.baseline, filter(work.baseline)),
      },
      withheld: [...new Set(withheld.map(([name]) => name))],
    };
  }

  #learn(): void {
    const analysis = this.#session.analysis.value;
    const work = workOf(this.#session);
    if (!analysis) return;
    if (analysis.template === work.template) this.#checkedTemplate = work.template;
    const fields = new Map(analysis.form.fields.map((field) => [field.name, field]));
    for (const { template, parameters = {} } of inputsOf(work)) {
      for (const entry of Object.entries(parameters)) {
        const field = fields.get(entry[0]);
        const isDeclared = field ? field.type !== "" : analysis.form.pseudo.some(({ name }) => name === entry[0]);
        if (field?.noEcho) this.#secretNames.add(field.name);
        else if (isDeclared && template === analysis.template) this.#publicValues.add(JSON.stringify(entry));
      }
    }
  }
}

/** Names the values that were left out, so that a replay or a plan does not take their absence for a change. */
function noteWithheld<T extends Partial<KeptInput>>(whole: T, filtered: T): T {
  const leftOut = Object.keys(whole.parameters ?? {}).filter((name) => !Object.hasOwn(filtered.parameters ?? {}, name));
  return leftOut.length > 0
    ? { ...filtered, withheld: [...new Set([...(whole.withheld ?? []), ...leftOut])] }
    : filtered;
}

/** Every set of values in the work, each with the template that it is for. */
function inputsOf(work: Work): Partial<Input>[] {
  let template: string | undefined;
  const operations = work.scenario.map((operation) => {
    template = operation.template ?? template;
    return { template, parameters: operation.parameters };
  });
  return [work, ...operations, work.baseline ?? {}];
}

/** Text that the engine has not read may be about to make a public value secret. */
function changesNoEcho(checked: string, current: string): boolean {
  if (checked === current) return false;
  const [before, after] = [checked, current].map((text) => text.match(/NoEcho.{0,12}/gi)?.join("\n"));
  return after !== undefined && after !== before;
}

function textsIn(value: unknown): string[] {
  if (typeof value === "object") return Object.values(value ?? {}).flatMap(textsIn);
  return value === "" || value === undefined ? [] : [String(value)];
}

/** A script may put a parameter's value into the signal that it sends. */
function maskSignals(operation: KeptOperation, secrets: string[]): KeptOperation {
  if (!operation.signals || secrets.length === 0) return operation;
  const mask = (value: unknown): unknown => {
    if (typeof value === "string") return secrets.reduce((text, secret) => text.replaceAll(secret, MASK), value);
    if (typeof value === "number") return secrets.includes(String(value)) ? MASK : value;
    if (Array.isArray(value)) return value.map(mask);
    if (!isRecord(value)) return value;
    const isVerdict = (item: unknown) => typeof item === "string" && /^\s*(SUCCESS|FAILURE|WARNING)\s*$/i.test(item);
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, isVerdict(item) ? item : mask(item)]));
  };
  return { ...operation, signals: operation.signals.map((sent) => ({ ...sent, body: mask(sent.body) as object })) };
}
