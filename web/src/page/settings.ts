import { effect, signal } from "@preact/signals";
import { Shelf } from "../drafts/shelf";
import { LANGUAGE_TAGS, type Language, pickLanguage } from "../i18n/language";
import type { Session } from "../state/session";

const VERSION = 1;
const KEY = "rosplay.settings";

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

interface Choices {
  language: Language;
  theme: Theme;
  largeType: boolean;
}

/** Language, theme and type size. Only what the user chose is stored, so the rest keeps following the browser. */
export class Settings {
  readonly #shelf = new Shelf("localStorage", VERSION);
  readonly current = signal(this.#read());

  /** Keeps the session and the document in step with the choices. */
  applyTo(session: Session): void {
    effect(() => {
      const { language, theme, largeType } = this.current.value;
      session.language.value = language;
      document.documentElement.lang = LANGUAGE_TAGS[language];
      document.body.dataset.theme = theme;
      document.body.toggleAttribute("data-large-type", largeType);
    });
  }

  choose(choice: Partial<Choices>): void {
    this.current.value = { ...this.current.value, ...choice };
    const found = this.#shelf.read(KEY);
    if (found.state !== "newer") this.#shelf.write(KEY, { ...(found.state === "sound" && found.record), ...choice });
  }

  #read(): Choices {
    const found = this.#shelf.read(KEY);
    const { language, theme, largeType } = found.state === "sound" ? found.record : ({} as Record<string, unknown>);
    return {
      language: pickLanguage([typeof language === "string" ? language : undefined, ...navigator.languages]),
      theme: THEMES.find((known) => known === theme) ?? "system",
      largeType: largeType === true,
    };
  }
}
