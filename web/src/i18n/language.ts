export const LANGUAGES = { en: "English", zh: "中文", ja: "日本語" } as const;
export type Language = keyof typeof LANGUAGES;
/** For `lang` attributes. */
export const LANGUAGE_TAGS = { en: "en", zh: "zh-CN", ja: "ja" } as const;

/** The first of the tags ("zh-CN", "ja") that we have words for. */
export function pickLanguage(tags: readonly (string | null | undefined)[]): Language {
  const known = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "").find((t) => Object.hasOwn(LANGUAGES, t));
  return (known ?? "en") as Language;
}
