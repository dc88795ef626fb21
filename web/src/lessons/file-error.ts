import type { Language } from "../i18n/language";
import { type ErrorText, errorMessages } from "./error-messages";

export interface Place {
  address: string;
  line: number;
}

/** A message, in whichever language's text it is given. */
export type Wording = (text: ErrorText) => string;

/** A mistake in a course's file. One that could not be read has a `cause` and no line. */
export class FileError extends Error {
  readonly #wording: Wording;

  constructor(
    readonly place: { address: string; line?: number },
    wording: Wording,
    cause?: unknown,
  ) {
    super(wording(errorMessages.en), { cause });
    this.#wording = wording;
  }

  say(language: Language): string {
    return this.#wording(errorMessages[language]);
  }
}
