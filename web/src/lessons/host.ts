import type { Signal } from "@preact/signals";
import type { DraftKeeper, Opening } from "../drafts/keeper";
import type { Session } from "../state/session";

/** What the lessons need of the page that shows them. */
export interface LessonHost {
  readonly session: Session;
  readonly drafts: DraftKeeper;
  /** The message on show, which the lessons only ever clear. */
  readonly notice: Signal<unknown>;
  open(opening: Opening): void;
}
