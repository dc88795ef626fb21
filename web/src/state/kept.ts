import type { RehearsedOperation } from "../engine/protocol";
import type { Input, Signal } from "../engine/types";

/** An input as a link or a draft keeps it. */
export interface KeptInput extends Input {
  /** The parameters whose values were left out, as they may be secret. */
  withheld?: string[];
}

/** With a `sender` if it is a script's signal, or the user's edit of one. */
export type SentSignal = Signal & { sender?: string };

export interface KeptOperation extends RehearsedOperation, Pick<KeptInput, "withheld"> {
  signals?: SentSignal[];
  /** The keys of the scripts' signals that the user removed or edited. */
  skipScriptSignals?: string[];
}
