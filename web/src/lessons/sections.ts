import type { MarkedToken, Tokens } from "marked";
import { type Block, type Document, itemsOf, type Located, linksIn, type Prose } from "./document";
import { FileError, type Place } from "./file-error";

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

/** What a lesson and its translation both give. */
export interface Words {
  title: MarkedToken[];
  explanation: Prose;
  task: Prose;
  hints: Prose[];
  links: Located<{ href: string }>[];
}

/** A lesson file, cut at its headings. Whatever is under no meaningful heading is the explanation. */
export class Sections {
  readonly #document: Document;
  readonly #explanation: Block[] = [];
  readonly #sections = new Map<SectionName, Section>();

  constructor(document: Document) {
    this.#document = document;
    let current = this.#explanation;
    for (const block of document.blocks) {
      const heading = block.type === "heading" && block.depth === 2 ? block.text.toLowerCase() : undefined;
      const name = (Object.keys(HEADINGS) as SectionName[]).find((name) => HEADINGS[name].includes(heading ?? ""));
      if (name && this.has(name)) throw new FileError(block.place, (text) => text.secondSection(name));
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
    if (section) throw new FileError(section.place, (text) => text.emptySection(name));
    throw new FileError(blocks.at(-1)?.place ?? { address, line: 1 }, (text) => text.noSection(name));
  }

  prose(tokens: readonly { type: string }[]): Prose {
    return { address: this.#document.address, tokens: tokens as MarkedToken[] };
  }

  words(): Words {
    return {
      title: this.#document.title,
      explanation: this.prose(this.#explanation),
      task: this.prose(this.get("Task").blocks),
      hints: this.has("Hints") ? this.items("Hints").map(({ tokens }) => this.prose(tokens)) : [],
      links: linksIn(this.#document.blocks),
    };
  }

  /** What the Solution section says besides its template, which is its first code block if it opens with one. */
  notes(): Prose {
    const blocks = this.#sections.get("Solution")?.blocks ?? [];
    return this.prose(blocks[0]?.type === "code" ? blocks.slice(1) : blocks);
  }

  template(name: SectionName): string {
    const [first, second] = this.get(name).blocks as [Block, ...Block[]];
    if (first.type !== "code") throw new FileError(first.place, (text) => text.noTemplate(name));
    if (second && name !== "Solution") {
      throw new FileError(second.place, (text) => text.onlyTemplate(name));
    }
    return `${first.text}\n`;
  }

  items(name: SectionName): Located<Tokens.ListItem>[] {
    return this.get(name).blocks.flatMap((block) => {
      if (block.type === "list") return itemsOf(block);
      if (block.type === "def") return [];
      throw new FileError(block.place, (text) => text.onlyList(name));
    });
  }
}
