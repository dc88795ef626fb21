import type { ReadonlySignal } from "@preact/signals";

/** The user's own GetResourceType replies. Only the full page has a place to keep them. */
export interface OwnSchemas {
  /** The types that they describe. */
  readonly types: ReadonlySignal<string[]>;
  /** Tells the user of a file that cannot be used. */
  add(files: File[]): Promise<void>;
  clear(): Promise<void>;
}
