import { effect } from "@preact/signals";
import { isRecord } from "../state/data";
import { type KeptInput, type KeptOperation, unlessEmpty } from "../state/kept";
import type { Session } from "../state/session";
import { type Work, workOf } from "./work";

const MASK = "******";
/** How long a link waits for the engine. Browsers allow copying only for a few seconds after a click. */
const ANSWER_WAIT_MS = 3000;

/** Work without any value that may be secret, and the names of the entered values that it lacks. */
export interface PublicWork {
  work: Work;
  withheld: string[];
}

type Entry = [name: string, value: unknown];

/**
 * Decides which parameter values may leave the page, in a link or in storage. It fails safe: a value passes
 * once the engine has seen the very text it was given for, and until the engine says that it may be secret.
 */
export class SecretFilter {
  readonly #session: Session;
  /** Names that had a value while secret. Renaming the parameter or mistyping its NoEcho does not free the value. */
  readonly #secretNames = new Set<string>();
  readonly #publicValues = new Set<string>();
  /** What storage keeps of a parameter while its newer value waits for the engine. */
  #lastPublic = new Map<string, unknown>();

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
    this.#lastPublic = new Map(Object.entries(work.parameters));
    for (const { parameters = {} } of inputsOf(work)) {
      for (const entry of Object.entries(parameters)) this.#publicValues.add(JSON.stringify(entry));
    }
  }

  /** The session's work for storage, which cannot wait for the engine. */
  storable(): PublicWork {
    this.#learn();
    const { work, withheld } = this.#filter(true);
    return { work: { ...work, parameters: Object.fromEntries(this.#lastPublic) }, withheld };
  }

  /** The session's work for a link. A link cannot be taken back, so text that the engine has not seen frees nothing. */
  async shareable(): Promise<PublicWork> {
    await Promise.all([this.#answer(), this.#askPreview()]);
    this.#learn();
    return this.#filter(this.#isAnswered());
  }

  #isAnswered(): boolean {
    const [seen, now] = [this.#session.secrecy.value, this.#session.input.value];
    return seen?.template === now.template && seen.files === now.files;
  }

  async #answer(): Promise<void> {
    const hasValues = inputsOf(workOf(this.#session)).some((one) => unlessEmpty(one.parameters) ?? one.overrides);
    if (!hasValues || this.#isAnswered()) return;
    let stop = () => {};
    await new Promise((resolve) => {
      setTimeout(resolve, ANSWER_WAIT_MS);
      stop = effect(() => void (this.#isAnswered() && resolve(undefined)));
    });
    stop();
  }

  /** Only the preview says which overrides are for a nested stack's secrets, and another view may be on show. */
  async #askPreview(): Promise<void> {
    const { input, view, engine } = this.#session;
    const isNested = Object.keys(input.peek().overrides ?? {}).some((key) => key.includes("/"));
    if (!isNested || view.peek() === "preview") return;
    const reply = await engine.call("expand", { ...input.peek(), view: "preview" }).catch(() => undefined);
    for (const { key, secret } of reply?.samples ?? []) if (secret && key.includes("/")) this.#secretNames.add(key);
  }

  #isSecret(name: string): boolean {
    return this.#secretNames.has(name) || !!this.#session.secrecy.value?.maybeSecret.includes(name);
  }

  #isPublic(entry: Entry): boolean {
    return !this.#isSecret(entry[0]) && this.#publicValues.has(JSON.stringify(entry));
  }

  #filter(mayPass: boolean): PublicWork {
    const work = workOf(this.#session);
    const isPublic = (entry: Entry) => mayPass && this.#isPublic(entry);
    const isPublicOverride = ([name]: Entry) => mayPass && !this.#isSecret(name);
    const leftOut = inputsOf(work).flatMap(({ parameters = {}, overrides = {} }) => [
      ...Object.entries(parameters).filter((entry) => !isPublic(entry)),
      ...Object.entries(overrides).filter((entry) => !isPublicOverride(entry)),
    ]);
    const secrets = leftOut.flatMap(([name, value]) => (this.#isSecret(name) ? textsIn(value) : []));
    secrets.sort((a, b) => b.length - a.length);
    const only = <T>(values: Record<string, T> | undefined, test: (entry: Entry) => boolean) =>
      values && Object.fromEntries(Object.entries(values).filter(test));
    const filter = <T extends Partial<KeptInput>>(input: T): T =>
      noteWithheld(input, {
        ...input,
        parameters: only(input.parameters, isPublic),
        overrides: unlessEmpty(only(input.overrides, isPublicOverride)),
      });
    const isStillLacking = (name: string) => !Object.hasOwn(work.parameters, name) && work.template.includes(name);
    return {
      work: {
        ...filter({ ...work, withheld: unlessEmpty(work.withheld?.filter(isStillLacking)) }),
        scenario: work.scenario.map((operation) => maskSignals(filter(operation), secrets)),
        baseline: work.baseline && filter(work.baseline),
      },
      withheld: [...new Set(leftOut.map(([name]) => name))],
    };
  }

  #learn(): void {
    const work = workOf(this.#session);
    const [analysis, secrecy] = [this.#session.analysis.value, this.#session.secrecy.value];
    const renamed = this.#session.renamed.value;
    if (renamed && this.#isSecret(renamed.from)) this.#secretNames.add(renamed.to);
    // While the text has a syntax error, the form is that of the last text without one.
    const fields = new Map(analysis?.form.fields.map((field) => [field.name, field]));
    // A nested stack's parameters have no fields.
    const secretSamples = new Set(analysis?.samples?.flatMap(({ key, secret }) => (secret ? key : [])));
    for (const entry of Object.entries(this.#session.storedValues.value)) this.#publicValues.add(JSON.stringify(entry));
    for (const { template, parameters = {}, overrides = {} } of inputsOf(work)) {
      for (const name of Object.keys({ ...parameters, ...overrides })) {
        if (fields.get(name)?.secret || secretSamples.has(name)) this.#secretNames.add(name);
      }
      if (!analysis || (template !== analysis.template && template !== secrecy?.template)) continue;
      for (const entry of Object.entries(parameters)) {
        const field = fields.get(entry[0]);
        const isDeclared = field ? field.type !== "" : analysis.form.pseudo.some(({ name }) => name === entry[0]);
        if (isDeclared && !this.#isSecret(entry[0])) this.#publicValues.add(JSON.stringify(entry));
      }
    }
    const latest = Object.entries(work.parameters).flatMap((entry): Entry[] => {
      const candidates: Entry[] = [entry, [entry[0], this.#lastPublic.get(entry[0])]];
      return candidates.filter((one) => this.#isPublic(one)).slice(0, 1);
    });
    this.#lastPublic = new Map(latest);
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
function inputsOf(work: Work): Partial<KeptInput>[] {
  let template: string | undefined;
  const operations = work.scenario.map((operation) => {
    template = operation.template ?? template;
    return { ...operation, template };
  });
  return [work, ...operations, work.baseline ?? {}];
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
