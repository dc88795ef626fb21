import { signal } from "@preact/signals";
import { readWork } from "../share/validate";
import type { Work } from "../share/work";
import { type Found, Shelf } from "./shelf";

const VERSION = 1;
const DRAFT_PREFIX = "rosplay.draft.";
const TAB_KEY = "rosplay.tab";

export interface Draft {
  name: string;
  /** As from `Date.now()`. */
  savedAt: number;
  work: Work;
  /** The open page that alone may write to it. */
  holder?: string;
}

export type Entry =
  | { id: string; state: "saved" | "unsaved"; draft: Draft }
  | { id: string; state: "damaged" | "newer"; draft?: undefined; text: string };

/** What one tab shows, and the draft that this belongs to once it has been edited. */
export type TabCopy = Draft & { id?: string };

/** The drafts of this browser, one key each. Those that storage refuses are kept in memory until it has room. */
export class DraftStore {
  readonly #drafts = new Shelf("localStorage", VERSION);
  readonly #tab = new Shelf("sessionStorage", VERSION);
  readonly #tabIsNewer = this.#tab.read(TAB_KEY).state === "newer";
  readonly #unsaved = new Map<string, Draft>();
  /** Goes up whenever the list may have changed. */
  readonly revision = signal(0);
  readonly trouble = signal<"disabled" | "full" | undefined>(this.#drafts.isDisabled ? "disabled" : undefined);

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Newest first. */
  list(): Entry[] {
    const keys = this.#drafts.keys().filter((key) => key.startsWith(DRAFT_PREFIX));
    const ids = new Set([...this.#unsaved.keys(), ...keys.map((key) => key.slice(DRAFT_PREFIX.length))]);
    const entries = [...ids].flatMap((id) => this.read(id) ?? []);
    return entries.sort((a, b) => (b.draft?.savedAt ?? 0) - (a.draft?.savedAt ?? 0));
  }

  read(id: string): Entry | undefined {
    const unsaved = this.#unsaved.get(id);
    if (unsaved) return { id, state: "unsaved", draft: unsaved };
    const found = this.#drafts.read(DRAFT_PREFIX + id);
    if (found.state === "missing") return undefined;
    const draft = readDraft(found);
    if (draft) return { id, state: "saved", draft };
    return { id, state: found.state === "newer" ? "newer" : "damaged", text: found.text };
  }

  write(id: string, draft: Draft): void {
    this.#unsaved.set(id, draft);
    this.retry();
  }

  /** Offers storage the drafts that it has refused so far. */
  retry(): void {
    for (const [id, draft] of this.#unsaved) {
      if (this.#drafts.write(DRAFT_PREFIX + id, draft)) this.#unsaved.delete(id);
    }
    if (!this.#drafts.isDisabled) this.trouble.value = this.hasUnsaved ? "full" : undefined;
    this.revision.value = this.revision.peek() + 1;
  }

  /** Passes a draft from one holder to another, if `from` does hold it. Undefined is nobody. */
  handOver(id: string, from: string | undefined, to: string | undefined): void {
    const found = this.#drafts.read(DRAFT_PREFIX + id);
    if (found.state !== "sound" || found.record.holder !== from || !readDraft(found)) return;
    this.#drafts.write(DRAFT_PREFIX + id, { ...found.record, holder: to });
  }

  /** Gives a function that brings it back. */
  remove(entry: Entry): () => void {
    this.#unsaved.delete(entry.id);
    this.#drafts.remove(DRAFT_PREFIX + entry.id);
    this.retry();
    return () => {
      if (entry.draft) return this.write(newId(), { ...entry.draft, holder: undefined });
      this.#drafts.writeText(DRAFT_PREFIX + entry.id, entry.text);
      this.retry();
    };
  }

  readTab(): TabCopy | undefined {
    const found = this.#tab.read(TAB_KEY);
    const draft = readDraft(found);
    const id = found.state === "sound" ? found.record.id : undefined;
    return draft && { ...draft, id: typeof id === "string" ? id : undefined };
  }

  writeTab(copy: TabCopy): void {
    // An out-of-date copy would hide the draft itself after a reload.
    if (!this.#tabIsNewer && !this.#tab.write(TAB_KEY, copy)) this.#tab.remove(TAB_KEY);
  }
}

function readDraft(found: Found): Draft | undefined {
  if (found.state !== "sound") return undefined;
  const { name, savedAt, holder } = found.record;
  const work = readWork(found.record.work);
  if (!work || typeof name !== "string" || typeof savedAt !== "number") return undefined;
  if (Number.isNaN(new Date(savedAt).getTime())) return undefined;
  return { name, savedAt, work, holder: typeof holder === "string" ? holder : undefined };
}

/** `crypto.randomUUID` is missing on plain http, which is how a workshop's laptop serves the room. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
