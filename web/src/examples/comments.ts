// Each example is written once, with English comments. A reader of another language gets those replaced.

import type { Language } from "../i18n/language";

/** Translations by English comment, whose lines are joined by spaces. A translation has line breaks of its own. */
export type Comments = Record<string, string>;

const TRANSLATIONS = {
  zh: () => import("./comments.zh"),
  ja: () => import("./comments.ja"),
};

/** Consecutive comment lines at one indentation. A script's "#!" is none. */
const COMMENT = /^( *)# .*(?:\n\1# .*)*/gm;

const keyOf = (comment: string) => comment.replace(/^ *# /gm, "").replaceAll("\n", " ");

export function commentsIn(template: string): string[] {
  return (template.match(COMMENT) ?? []).map(keyOf);
}

export async function loadComments(language: Language): Promise<Comments> {
  return language === "en" ? {} : (await TRANSLATIONS[language]()).comments;
}

/** An example with its comments in `language`. If those cannot be loaded, it still opens, in English. */
export async function translateComments(template: string, language: Language): Promise<string> {
  const comments = await loadComments(language).catch((): Comments => ({}));
  return template.replace(
    COMMENT,
    (comment, indent) => comments[keyOf(comment)]?.replace(/^/gm, `${indent}# `) ?? comment,
  );
}
