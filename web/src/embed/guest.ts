import { batch, computed, type Signal, signal } from "@preact/signals";
import { sharedClient } from "../engine/shared-client";
import type { Language } from "../i18n/language";
import { encodeLink } from "../share/link";
import { SecretFilter } from "../share/secrets";
import { newWork, setWork, showWork, type Work, workOf } from "../share/work";
import { isSame } from "../state/data";
import { type PaneName, Session } from "../state/session";
import { messages } from "./messages";
import { defaultPanes, type Options, readOptions } from "./options";
import { keyOf, type Parked, park, unpark } from "./parked";
import { explainFailure, loadSource, type Source, sourceOf } from "./source";

export interface Failure {
  say(language: Language): string;
  retry?(): void;
}

/** One embed's playground: a session that follows the element's attributes and children. */
export class Guest {
  readonly session = new Session(sharedClient());
  readonly options: Signal<Options>;
  /** Why there is no template. */
  readonly failure = signal<Failure | undefined>(undefined);
  readonly #element: Element;
  readonly #secrets = new SecretFilter(this.session);
  /** The source's work, once it has arrived. */
  readonly #loaded = signal<Work | undefined>(undefined);
  /** What the author wants the reader to start from. */
  readonly authored = computed(() => {
    const work = this.#loaded.value;
    const { view, parameters } = this.options.value;
    return work && newWork({ ...work, view: view ?? work.view, parameters: { ...work.parameters, ...parameters } });
  });
  readonly isChanged = computed(() => {
    const [authored, work] = [this.authored.value, workOf(this.session)];
    return !!authored && (authored.template !== work.template || !isSame(authored, work));
  });
  /** As a string, so that typing does not count as a change of panes. */
  readonly #paneList = computed(() => (this.options.value.panes ?? defaultPanes(this.session.input.value)).join());
  readonly panes = computed(() => this.#paneList.value.split(",") as PaneName[]);
  #source: Source | undefined;
  #key = "";
  #parked: Parked | undefined;

  constructor(element: Element) {
    this.#element = element;
    this.options = signal(readOptions(element));
    this.session.embedded.value = true;
  }

  /** Computes results until the returned function is called. The work outlasts that. */
  start(): () => void {
    const stops = [this.#secrets.start(), this.session.start()];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Takes in what has changed on the element. Only another template replaces the reader's text. */
  sync(): void {
    unpark((entry) => entry === this.#parked);
    const [before, options] = [this.options.peek(), readOptions(this.#element)];
    const source = sourceOf(this.#element);
    const isNewSource = source && !isSame(source, this.#source);
    batch(() => {
      if (isNewSource) this.park();
      this.options.value = options;
      this.session.language.value = options.language;
      this.session.readOnly.value = options.readOnly;
      const [first] = options.panes ?? [];
      if (first && (!this.#source || !isSame(before.panes, options.panes))) this.session.reveal(first);
      const authored = this.authored.value;
      if (isNewSource) void this.#open(source);
      else if (authored) this.#applyChanges(before, options, authored);
      else if (!this.#source && document.readyState !== "loading")
        this.failure.value = { say: (language) => messages[language].noTemplate };
    });
  }

  /** Leaves the reader's edits for an element that may take this one's place. */
  park(): void {
    unpark((entry) => entry === this.#parked);
    if (this.isChanged.peek()) this.#parked = park({ key: this.#key, work: workOf(this.session) });
  }

  /** Back to the author's work. In the editor it is a step that can be undone. */
  reset(): void {
    const work = this.authored.peek();
    if (!work) return;
    batch(() => {
      this.session.edit(work.template);
      setWork(this.session, work);
    });
  }

  /** The full playground's address, with the present work but for secret values. Throws a LinkError. */
  async link(): Promise<string> {
    const { work } = await this.#secrets.shareable();
    return new URL(`index.html${await encodeLink(work)}`, import.meta.url).href;
  }

  #applyChanges(before: Options, now: Options, authored: Work): void {
    if (before.view !== now.view) this.session.view.value = authored.view;
    if (!isSame(before.parameters, now.parameters)) this.session.parameters.value = authored.parameters;
  }

  async #open(source: Source): Promise<void> {
    this.#source = source;
    this.#key = keyOf(this.#element);
    this.#parked = undefined;
    this.#loaded.value = undefined;
    this.failure.value = undefined;
    try {
      const loaded = await loadSource(source);
      if (source === this.#source) batch(() => this.#show(loaded));
    } catch (problem) {
      const say = (language: Language) => explainFailure(source, problem, language);
      if (source === this.#source) this.failure.value = { say, retry: () => this.#open(source) };
    }
  }

  #show(loaded: Work): void {
    this.#loaded.value = loaded;
    const authored = this.authored.value ?? loaded;
    // The author's values are in the page for all to read. A reader's may be secret.
    this.#secrets.trust(authored);
    showWork(this.session, (this.#element.isConnected && unpark(({ key }) => key === this.#key)) || authored);
  }
}
