import { batch, effect, signal } from "@preact/signals";
import type { SecretFilter } from "../share/secrets";
import { readWork } from "../share/validate";
import { newWork, showWork, type Work, workOf } from "../share/work";
import { isSame } from "../state/data";
import type { Session } from "../state/session";
import { DraftStore, type Entry, newId } from "./store";

/** Storage is slow enough to be felt in typing, so it is written at most this often, and on leaving. */
const SAVE_EVERY_MS = 300;

/**
 * Saves the session's work as it changes. Whatever is opened becomes a new draft at its first edit.
 * A draft is held by one page at a time; any other page that changes it gets a copy of its own.
 */
export class DraftKeeper {
  readonly store = new DraftStore();
  /** An example's title or a file's name; undefined until something is opened. */
  readonly name = signal<string | undefined>(undefined);
  /** The draft being edited, if there has been an edit. */
  readonly id = signal<string | undefined>(undefined);
  readonly #session: Session;
  readonly #secrets: SecretFilter;
  /** New on each load, and so different in a duplicated tab. */
  readonly #page = newId();
  /** The content as it was opened. */
  #opened = "";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session, secrets: SecretFilter) {
    this.#session = session;
    this.#secrets = secrets;
  }

  start(): void {
    effect(() => {
      // An analysis counts as a change, since it decides which values may be stored.
      void [workOf(this.#session), this.#session.analysis.value];
      this.#timer ??= setTimeout(() => this.save(), SAVE_EVERY_MS);
    });
    document.addEventListener("visibilitychange", () => document.hidden && this.save());
    addEventListener("pagehide", () => this.#leave());
    addEventListener("pageshow", () => this.#hold());
    addEventListener("storage", () => this.store.retry());
    addEventListener("beforeunload", (event) => {
      this.save();
      if (this.store.hasUnsaved) event.preventDefault();
    });
  }

  /** Shows other work, after saving the present one. Tells whether that left a draft behind. */
  open(work: Work, name: string, id?: string): boolean {
    this.#leave();
    const leftDraft = this.id.peek() !== undefined;
    batch(() => {
      this.#secrets.trust(work);
      showWork(this.#session, work);
      this.name.value = name;
      this.id.value = id;
    });
    this.#opened = contentOf(work);
    this.#hold();
    return leftDraft;
  }

  /** Shows what this tab had before a reload; with `same`, only if it was that very work. Tells whether it did. */
  resumeTab(same?: Work): boolean {
    const copy = this.store.readTab();
    if (!copy || (same && !isSame(copy.work, same))) return false;
    this.open(copy.work, copy.name, copy.id);
    return true;
  }

  /** Shows the draft that was saved last, and tells whether there is one. */
  resumeLatest(): boolean {
    const [latest] = this.store.list();
    if (latest?.draft) this.open(latest.draft.work, latest.draft.name, latest.id);
    return latest?.draft !== undefined;
  }

  /** Gives a function that brings the draft back. If it is the open one, its text stays in the editor. */
  remove(entry: Entry): () => void {
    const restore = this.store.remove(entry);
    if (entry.id === this.id.peek()) {
      this.id.value = undefined;
      this.#opened = contentOf(this.#secrets.publicWork().work);
      this.save();
    }
    return restore;
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const name = this.name.peek();
    if (name === undefined) return;
    const all = this.#secrets.publicWork().work;
    // A draft that would not open again must not take the template with it.
    const work = readWork(all) ?? newWork({ template: all.template });
    const draft = { name, savedAt: Date.now(), work };
    let id = this.id.peek() ?? (contentOf(work) === this.#opened ? undefined : newId());
    if (id) {
      const stored = this.store.read(id);
      if (!stored?.draft || !isSame(stored.draft.work, work)) {
        if (stored && stored.draft?.holder !== this.#page) id = newId();
        this.store.write(id, { ...draft, holder: this.#page });
      }
    }
    this.id.value = id;
    this.store.writeTab({ ...draft, id });
  }

  #hold(): void {
    const id = this.id.peek();
    if (id) this.store.handOver(id, undefined, this.#page);
  }

  #leave(): void {
    this.save();
    const id = this.id.peek();
    if (id) this.store.handOver(id, this.#page, undefined);
  }
}

/** Looking at an example in another view or format is no edit. */
function contentOf({ template, parameters, scenario, baseline }: Work): string {
  return JSON.stringify([template, parameters, scenario, baseline]);
}
