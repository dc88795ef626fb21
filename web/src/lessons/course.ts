import type { MarkedToken, Tokens } from "marked";
import { isRecord } from "../state/data";
import { type Block, type Document, FileFault, itemsOf, type Library, type Located, readDocument } from "./document";

const MOST_LESSONS = 100;
const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i;

/** A lesson as its course lists it. */
export interface Entry {
  /** The file's name without ".md". Addresses, progress and translations go by it. */
  id: string;
  number: number;
  address: string;
  title: MarkedToken[];
  summary: MarkedToken[];
  language: string;
  /** The lesson that this one translates. */
  original?: { address: string; language: string };
}

export interface Course {
  address: string;
  language: string;
  title: string;
  /** The page in order, with each numbered list as its lessons. */
  parts: (MarkedToken | Entry[])[];
  entries: Entry[];
  /** What was left out, while the rest works. */
  faults: FileFault[];
}

/** The course in the reader's language if it has that, else as written. Throws a FileFault. */
export async function readCourse(library: Library, address: string, readersLanguage: string): Promise<Course> {
  const document = await readDocument(library, address, "course", ["language", "translations"]);
  const { front } = document;
  const { language = "en", translations = {} } = front.value;
  if (typeof language !== "string" || !LANGUAGE_TAG.test(language)) {
    throw front.fault('"language" takes a tag such as en or zh-CN.', "language");
  }
  const isTranslation = ([tag, file]: [string, unknown]) =>
    LANGUAGE_TAG.test(tag) && typeof file === "string" && URL.canParse(file, address);
  if (!isRecord(translations) || !Object.entries(translations).every(isTranslation)) {
    throw front.fault('"translations" takes languages and files, such as {zh-CN: zh/course.md}.', "translations");
  }
  const course = listLessons(document, language);
  const tag = [language, ...Object.keys(translations)].find(
    (tag) => tag.toLowerCase().split("-")[0] === readersLanguage,
  );
  if (!tag || tag === language) return course;
  try {
    const translated = await readDocument(library, new URL(String(translations[tag]), address).href, "course", []);
    return withOriginals(listLessons(translated, tag), course);
  } catch (fault) {
    if (!(fault instanceof FileFault)) throw fault;
    return { ...course, faults: [...course.faults, fault] };
  }
}

function withOriginals(translated: Course, course: Course): Course {
  for (const entry of translated.entries) {
    const original = course.entries.find(({ id }) => id === entry.id);
    if (original?.address === entry.address) entry.language = original.language;
    else entry.original = original;
  }
  return translated;
}

function listLessons({ address, title, blocks }: Document, language: string): Course {
  const entries: Entry[] = [];
  const faults: FileFault[] = [];
  const add = ({ tokens, place }: Located<Tokens.ListItem>): Entry[] => {
    const refuse = (message: string) => {
      faults.push(new FileFault(place, message));
      return [];
    };
    const [link, ...summary] = ((tokens[0] as Tokens.Generic | undefined)?.tokens ?? []) as MarkedToken[];
    const url = link?.type === "link" && URL.canParse(link.href, address) && new URL(link.href, address);
    const id = url && idOf(url);
    if (!id) return refuse('A numbered item begins with a link to its lesson, as in "1. [Count](count.md)".');
    if (entries.some((entry) => entry.id === id)) return refuse(`Two lessons are named "${id}". Rename one file.`);
    if (entries.length === MOST_LESSONS) throw new FileFault(place, `A course may have ${MOST_LESSONS} lessons.`);
    const number = entries.length + 1;
    entries.push({ id, number, address: url.href, title: link.tokens as MarkedToken[], summary, language });
    return entries.slice(-1);
  };
  const parts = blocks.map((block: Block) =>
    block.type === "list" && block.ordered ? itemsOf(block).flatMap(add) : block,
  );
  if (entries.length > 0) return { address, language, title, parts, entries, faults: faults.slice(0, MOST_LESSONS) };
  const advice = 'This course has no lessons. List them with numbers, as in "1. [Count](count.md)".';
  throw faults[0] ?? new FileFault(blocks.at(-1)?.place ?? { address, line: 1 }, advice);
}

function idOf(url: URL): string {
  const name = url.pathname.replace(/^.*\/|\.md$/gi, "");
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
