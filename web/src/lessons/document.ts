// What course files and lesson files share: front matter with a version, a title, and Markdown blocks with their lines.

import { Marked, type MarkedToken, type Tokens } from "marked";
import cjkFriendly from "marked-cjk-friendly";
import type { EngineClient } from "../engine/client";
import { isRecord } from "../state/data";
import type { FileKind } from "./error-messages";
import { FileError, type Place, type Wording } from "./file-error";

const VERSION = 1;
const MOST_FILE_KB = 64;
const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
/** Plain CommonMark does not close emphasis after full-width punctuation, as in **注意：**这里. */
const markdown = new Marked(cjkFriendly());

export type Engine = Pick<EngineClient, "call">;

/** Where a course's files come from. */
export interface Library {
  engine: Engine;
  read(address: string): Promise<string>;
}

export type Located<T> = T & { place: Place };
export type Block = Located<MarkedToken>;

/** Markdown, with the address that its links are relative to. */
export interface Prose {
  address: string;
  tokens: MarkedToken[];
}

/** Some YAML, and where its keys are. */
export interface Data {
  value: unknown;
  /** At the line of `word`, a key or name in it. */
  error(wording: Wording, word?: string): FileError;
}

export interface Document {
  address: string;
  front: Data & { value: Record<string, unknown> };
  title: MarkedToken[];
  /** What follows the title. */
  blocks: Block[];
}

export async function readDocument(
  library: Library,
  address: string,
  kind: FileKind,
  keys: string[],
): Promise<Document> {
  const error = (line: number, wording: Wording) => new FileError({ address, line }, wording);
  const written = await library.read(address).catch((cause) => {
    throw new FileError({ address }, (text) => text.unreadable, cause);
  });
  if (new Blob([written]).size > MOST_FILE_KB << 10) throw error(1, (text) => text.tooLarge(MOST_FILE_KB));
  const content = written.replace(/\r\n?/g, "\n");
  const marker = `rosplay-${kind}`;
  const versionLine = `${marker}: ${VERSION}`;
  const [head = "", yaml = ""] = FRONT_MATTER.exec(content) ?? [];
  const front = await readYaml(library.engine, yaml || "{}", { address, line: 2 });
  const { value } = front;
  if (!isRecord(value) || !(marker in value)) throw error(1, (text) => text.noMarker(kind, versionLine));
  if (value[marker] !== VERSION) {
    const [found, isLater] = [JSON.stringify(value[marker]), Number(value[marker]) > VERSION];
    throw front.error(
      (text) => (isLater ? text.laterVersion(VERSION, found) : text.badVersion(found, versionLine)),
      marker,
    );
  }
  refuseOtherKeys(front, value, [marker, ...keys]);

  const body = content.slice(head.length);
  const start = { address, line: 1 + countLines(head) };
  const [title, ...blocks] = locate(lex(body, start), body, start).filter(({ type }) => type !== "space");
  if (title?.type !== "heading" || title.depth !== 1 || !title.text) {
    throw error(title?.place.line ?? start.line, (text) => text.noTitle);
  }
  return { address, front: { ...front, value }, title: title.tokens as MarkedToken[], blocks };
}

/** The engine reads it, so that a goal's `!Ref` or `yes` means what it does in a template. */
export async function readYaml(engine: Engine, text: string, { address, line }: Place): Promise<Data> {
  const { value, diagnostics } = await engine.call("readData", { text, simplify: true });
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (error) throw new FileError({ address, line: line + (error.line ?? 1) - 1 }, () => error.message);
  const placeOf = (word = "") => ({ address, line: line + countLines(text.slice(0, findWord(text, word))) });
  return { value, error: (wording, word) => new FileError(placeOf(word), wording) };
}

/** Where a key or name is first written on its own, or else 0. */
function findWord(text: string, word: string): number {
  const isLetter = (index: number) => /[\p{L}\p{N}_]/u.test(text[index] ?? "");
  let at = word ? text.indexOf(word) : -1;
  while (at >= 0 && (isLetter(at - 1) || isLetter(at + word.length))) at = text.indexOf(word, at + 1);
  return Math.max(0, at);
}

export function refuseOtherKeys(data: Data, record: object, keys: string[]): void {
  const other = Object.keys(record).find((key) => !keys.includes(key));
  if (other !== undefined) throw data.error((text) => text.unknownKey(other, keys.join(", ")), other);
}

/** Each link's address, at its line. */
export function linksIn(blocks: Block[]): Located<{ href: string }>[] {
  const links: Located<{ href: string }>[] = [];
  for (const block of blocks) {
    const { address, line } = block.place;
    markdown.walkTokens([block], (token) => {
      if (token.type !== "link") return;
      const before = block.raw.slice(0, Math.max(0, block.raw.indexOf(token.raw)));
      links.push({ href: token.href, place: { address, line: line + countLines(before) } });
    });
  }
  return links;
}

export function itemsOf(list: Located<Tokens.List>): Located<Tokens.ListItem>[] {
  return locate(list.items, list.raw, list.place);
}

export function countLines(text: string): number {
  return text.split("\n").length - 1;
}

function lex(text: string, place: Place): MarkedToken[] {
  try {
    return markdown.lexer(text) as MarkedToken[];
  } catch {
    throw new FileError(place, ({ tooDeep }) => tooDeep);
  }
}

/** Tokens have no positions, but each has its own piece of the text. */
function locate<T extends { raw: string }>(tokens: T[], text: string, { address, line }: Place): Located<T>[] {
  let [counted, next] = [0, 0];
  return tokens.map((token) => {
    const opening = token.raw.split("\n", 1)[0] ?? "";
    const at = Math.max(next, text.indexOf(opening, next));
    line += countLines(text.slice(counted, at));
    counted = at;
    next = at + (text.startsWith(token.raw, at) ? token.raw : opening).length;
    return { ...token, place: { address, line } };
  });
}
