import type { Span } from "../engine/protocol";
import type { Graph } from "../engine/types";

/** A template, and the other files that go with it. */
export interface Texts {
  template: string;
  files?: Record<string, string>;
}

/** A file's text or, without a name, the template's. */
export function textIn({ template, files = {} }: Texts, file?: string): string {
  if (file === undefined) return template;
  return Object.hasOwn(files, file) ? (files[file] as string) : "";
}

export const withLineFeeds = (text: string) => text.replace(/\r\n?/g, "\n");

/** The child templates and modules that have not been supplied, each with the first resource that needs it. */
export function missingFiles(graph: Graph | undefined, found = new Map<string, string>()): Map<string, string> {
  for (const { name, group, missing, children, excluded } of graph?.nodes ?? []) {
    if (missing && !excluded && !found.has(missing)) found.set(missing, group ?? name);
    missingFiles(children, found);
  }
  return found;
}

/** The last part of an address, or all of another name. */
export function shortName(name: string): string {
  return name.split(/[?#]/)[0]?.split("/").pop() || name;
}

/** The order of the engine, which compares bytes. Sorting by UTF-16 units would differ beyond U+FFFF. */
function inOrder(files: Record<string, string> = {}): [name: string, text: string][] {
  const keyOf = (name: string) => String.fromCharCode(...new TextEncoder().encode(name));
  return Object.entries(files).sort(([a], [b]) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

/** The one text that the engine's spans refer to: the template, and then each file after a line break. */
export function joinTexts({ template, files }: Texts): string {
  return inOrder(files).reduce((joined, [, text]) => `${joined}\n${text}`, template);
}

/** Where the template and each file are in the joined text. */
function layOut({ template, files }: Texts): { file?: string; span: Span }[] {
  let end = template.length;
  const others = inOrder(files).map(([file, text]) => {
    const start = end + 1;
    end = start + text.length;
    return { file, span: [start, end] as Span };
  });
  return [{ span: [0, template.length] }, ...others];
}

/** Where a file begins in the joined text. */
export function startOf(texts: Texts, file: string | undefined): number {
  return layOut(texts).find((part) => part.file === file)?.span[0] ?? 0;
}

/** Turns spans of the joined text into a file and a span of that file. */
export function fileLocator(texts: Texts): (span: Span) => { file?: string; span: Span } {
  const parts = layOut(texts);
  return ([from, to]) => {
    const { file, span = [0, 0] as Span } = parts.findLast(({ span }) => span[0] <= from) ?? {};
    return { file, span: [from - span[0], to - span[0]] };
  };
}
