import type { MarkedToken, Tokens } from "marked";
import type { Input, View } from "../engine/types";
import { readWork } from "../share/validate";
import { newWork, type Work } from "../share/work";
import { PANE_NAMES, type PaneName } from "../state/session";
import { type Check, readChecks, readOperations } from "./checks";
import type { Entry } from "./course";
import {
  type Block,
  countLines,
  type Document,
  FileFault,
  itemsOf,
  type Library,
  type Located,
  type Place,
  type Prose,
  readDocument,
  readYaml,
} from "./document";

const MOST_CHECKS = 50;

/** The headings that mean something, in each language that they may be written in. */
const HEADINGS = {
  Start: ["start", "初始模板", "開始テンプレート"],
  Baseline: ["baseline", "基线", "ベースライン"],
  Task: ["task", "任务", "課題"],
  Goals: ["goals", "目标", "ゴール"],
  Hints: ["hints", "提示", "ヒント"],
  Solution: ["solution", "参考答案", "解答例"],
};
type SectionName = keyof typeof HEADINGS;
type Section = { place: Place; blocks: Block[] };

export interface Goal {
  wording: Prose;
  /** All must pass. */
  checks: Check[];
}

export interface Lesson {
  title: string;
  explanation: Prose;
  task: Prose;
  goals: Goal[];
  hints: Prose[];
  solution: { template: string; notes: Prose };
  start: Work;
  /** What `changes` compares with. */
  baseline: Input;
  pane?: PaneName;
}

/** Throws a FileFault. */
export async function readLesson(library: Library, { address, original }: Entry): Promise<Lesson> {
  const [own, translation] = await Promise.all([
    readDocument(library, original?.address ?? address, "lesson", ["pane", "view", "scenario"]),
    original && readDocument(library, address, "lesson", []),
  ]);
  const lesson = await readOriginal(library, own);
  return translation ? translate(lesson, translation) : lesson;
}

async function readOriginal(library: Library, document: Document): Promise<Lesson> {
  const { front } = document;
  const file = new Sections(document);
  const choice = <T>(key: string, choices: readonly T[]) => {
    const value = front.value[key] as T | undefined;
    if (value === undefined || choices.includes(value)) return value;
    throw front.fault(`"${key}" is one of ${choices.join(", ")}.`, key);
  };
  const pane = choice("pane", PANE_NAMES);
  const view = choice<View>("view", ["expanded", "resolved"]);
  const template = file.template("Start");
  const baseline = { template: file.has("Baseline") ? file.template("Baseline") : template, parameters: {} };
  const scenario = readOperations(front, "scenario", front.value.scenario ?? []).map((operation) =>
    operation.action === "delete" ? operation : { ...baseline, ...operation },
  );
  const isPinned = file.has("Baseline") || pane === "changes";
  const start = newWork({ template, view, scenario, baseline: isPinned ? baseline : undefined });
  return {
    ...file.words(),
    goals: await readGoals(library, file),
    solution: { template: file.template("Solution"), notes: file.notes() },
    // With its fields in a draft's order, or merely opening it would count as an edit.
    start: readWork(start) ?? start,
    baseline,
    pane,
  };
}

/** A translation gives only the words, so that templates and checks are written once. */
function translate(lesson: Lesson, document: Document): Lesson {
  const file = new Sections(document);
  const items = file.items("Goals");
  if (items.length !== lesson.goals.length) {
    const counts = `The original has ${lesson.goals.length} goals, and this translation has ${items.length}.`;
    throw new FileFault(file.get("Goals").place, `${counts} List the same goals, in the same order.`);
  }
  return {
    ...lesson,
    ...file.words(),
    goals: lesson.goals.map((goal, i) => ({ ...goal, wording: file.prose(withoutCode(items[i]?.tokens ?? [])) })),
    solution: { ...lesson.solution, notes: file.notes() },
  };
}

async function readGoals({ engine }: Library, file: Sections): Promise<Goal[]> {
  const goals: Goal[] = [];
  for (const { tokens, raw, place } of file.items("Goals")) {
    const [code, ...others] = (tokens as MarkedToken[]).filter(isCode);
    const wording = withoutCode(tokens);
    if (!code || others.length > 0 || wording.length === 0) {
      throw new FileFault(place, "A goal is a sentence and, indented under it, one code block with its checks.");
    }
    const line = place.line + countLines(raw.slice(0, Math.max(0, raw.search(/```|~~~/)))) + 1;
    goals.push({
      wording: file.prose(wording),
      checks: readChecks(await readYaml(engine, code.text, { ...place, line })),
    });
    if (goals.flatMap(({ checks }) => checks).length > MOST_CHECKS) {
      throw new FileFault(place, `A lesson may have ${MOST_CHECKS} checks in all.`);
    }
  }
  return goals;
}

/** A lesson file, cut at its headings. Whatever is under no meaningful heading is the explanation. */
class Sections {
  readonly #document: Document;
  readonly #explanation: Block[] = [];
  readonly #sections = new Map<SectionName, Section>();

  constructor(document: Document) {
    this.#document = document;
    let current = this.#explanation;
    for (const block of document.blocks) {
      const heading = block.type === "heading" && block.depth === 2 ? block.text.toLowerCase() : undefined;
      const name = (Object.keys(HEADINGS) as SectionName[]).find((name) => HEADINGS[name].includes(heading ?? ""));
      if (name && this.has(name)) throw new FileFault(block.place, `This is a second "## ${name}". Keep one.`);
      if (heading !== undefined) current = name ? [] : this.#explanation;
      if (name) this.#sections.set(name, { place: block.place, blocks: current });
      else current.push(block);
    }
  }

  has(name: SectionName): boolean {
    return this.#sections.has(name);
  }

  get(name: SectionName): Section {
    const { address, blocks } = this.#document;
    const section = this.#sections.get(name);
    if (section?.blocks.length) return section;
    if (section) throw new FileFault(section.place, `There is nothing under "## ${name}".`);
    throw new FileFault(blocks.at(-1)?.place ?? { address, line: 1 }, `The lesson has no "## ${name}". Add one.`);
  }

  prose(tokens: readonly { type: string }[]): Prose {
    return { address: this.#document.address, tokens: tokens as MarkedToken[] };
  }

  words(): Pick<Lesson, "title" | "explanation" | "task" | "hints"> {
    return {
      title: this.#document.title,
      explanation: this.prose(this.#explanation),
      task: this.prose(this.get("Task").blocks),
      hints: this.has("Hints") ? this.items("Hints").map(({ tokens }) => this.prose(tokens)) : [],
    };
  }

  /** What the Solution section says besides its template, which is its first code block if it opens with one. */
  notes(): Prose {
    const blocks = this.#sections.get("Solution")?.blocks ?? [];
    return this.prose(blocks[0]?.type === "code" ? blocks.slice(1) : blocks);
  }

  template(name: SectionName): string {
    const [first, second] = this.get(name).blocks as [Block, ...Block[]];
    if (first.type !== "code")
      throw new FileFault(first.place, `"## ${name}" begins with its template, in a code block.`);
    if (second && name !== "Solution") {
      throw new FileFault(second.place, `"## ${name}" holds only its template. Give this text a "##" heading.`);
    }
    return `${first.text}\n`;
  }

  items(name: SectionName): Located<Tokens.ListItem>[] {
    return this.get(name).blocks.flatMap((block) => {
      if (block.type === "list") return itemsOf(block);
      if (block.type === "def") return [];
      throw new FileFault(block.place, `"## ${name}" holds only a list. Indent this to make it part of an item.`);
    });
  }
}

function isCode(token: { type: string }): token is Tokens.Code {
  return token.type === "code";
}

function withoutCode<T extends { type: string }>(tokens: T[]): T[] {
  return tokens.filter(({ type }) => type !== "code" && type !== "space");
}
