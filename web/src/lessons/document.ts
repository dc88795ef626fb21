// What course files and lesson files share: front matter with a version, a title, and Markdown blocks with their lines.

import { Lexer, type MarkedToken, type Tokens } from "marked";
import type { EngineClient } from "../engine/client";
import { isRecord } from "../state/data";

const VERSION = 1;
const MOST_FILE_KB = 64;
const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;

export type Engine = Pick<EngineClient, "call">;

/** Where a course's files come from. */
export interface Library {
  engine: Engine;
  read(address: string): Promise<string>;
}

export interface Place {
  address: string;
  line: number;
}

/** A file that could not be fetched has a `cause` and no line. */
export class FileFault extends Error {
  constructor(
    readonly place: { address: string; line?: number },
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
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
  fault(message: string, key?: string): FileFault;
}

export interface Document {
  address: string;
  front: Data & { value: Record<string, unknown> };
  title: string;
  /** What follows the title. */
  blocks: Block[];
}

export async function readDocument(
  library: Library,
  address: string,
  kind: "course" | "lesson",
  keys: string[],
): Promise<Document> {
  const fault = (line: number, message: string) => new FileFault({ address, line }, message);
  const written = await library.read(address).catch((cause) => {
    throw new FileFault({ address }, "The file could not be read.", cause);
  });
  if (new Blob([written]).size > MOST_FILE_KB << 10) throw fault(1, `A ${kind} file may have ${MOST_FILE_KB} KB.`);
  const text = written.replace(/\r\n?/g, "\n");
  const marker = `rosplay-${kind}`;
  const [head = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  const front = await readYaml(library.engine, yaml || "{}", { address, line: 2 });
  const { value } = front;
  if (!isRecord(value) || !(marker in value)) {
    throw fault(1, `A ${kind} file begins with "${marker}: ${VERSION}" between two lines of "---".`);
  }
  if (value[marker] !== VERSION) {
    const advice = Number(value[marker]) > VERSION ? "Open it in a later release." : `Write "${marker}: ${VERSION}".`;
    throw front.fault(`This release reads version ${VERSION}, not ${JSON.stringify(value[marker])}. ${advice}`, marker);
  }
  refuseOtherKeys(front, value, [marker, ...keys]);

  const body = text.slice(head.length);
  const start = { address, line: 1 + countLines(head) };
  const [title, ...blocks] = locate(lex(body, start), body, start).filter(({ type }) => type !== "space");
  if (title?.type !== "heading" || title.depth !== 1 || !title.text) {
    throw fault(title?.place.line ?? start.line, 'A title, such as "# Count", must follow the front matter.');
  }
  return { address, front: { ...front, value }, title: plainText(title.tokens as MarkedToken[]), blocks };
}

/** The engine reads it, so that a goal's `!Ref` or `yes` means what it does in a template. */
export async function readYaml(engine: Engine, text: string, { address, line }: Place): Promise<Data> {
  const { value, diagnostics } = await engine.call("readData", { text });
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (error) throw new FileFault({ address, line: line + (error.line ?? 1) - 1 }, error.message);
  const lineOf = (key: string) => line + countLines(text.slice(0, Math.max(0, text.indexOf(`${key}:`))));
  return { value, fault: (message, key) => new FileFault({ address, line: key ? lineOf(key) : line }, message) };
}

export function refuseOtherKeys(data: Data, record: object, keys: string[]): void {
  const other = Object.keys(record).find((key) => !keys.includes(key));
  if (other !== undefined) throw data.fault(`"${other}" means nothing here. The keys are ${keys.join(", ")}.`, other);
}

export function itemsOf(list: Located<Tokens.List>): Located<Tokens.ListItem>[] {
  return locate(list.items, list.raw, list.place);
}

export function plainText(tokens: MarkedToken[]): string {
  const textOf = (token: MarkedToken) => {
    if ("tokens" in token && token.tokens) return plainText(token.tokens as MarkedToken[]);
    return "text" in token ? token.text : "";
  };
  return tokens.map(textOf).join("");
}

export function countLines(text: string): number {
  return text.split("\n").length - 1;
}

function lex(text: string, place: Place): MarkedToken[] {
  try {
    return Lexer.lex(text) as MarkedToken[];
  } catch {
    throw new FileFault(place, "The Markdown is nested too deeply to be read.");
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
