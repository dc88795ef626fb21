// Colours the Terraform files in a YAML template's block scalars. A scanner, not a grammar, so that
// half-typed code keeps its colours and the YAML tree still drives folding and indentation.

import { syntaxTree } from "@codemirror/language";
import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView } from "@codemirror/view";

export type Colour = "comment" | "string" | "constant" | "key" | "function" | "punctuation";
type Paint = (from: number, to: number, colour: Colour) => void;

const HCL_FILE = /\.(tf|tofu|tfvars)["']?$/;
const CODE =
  /(?<comment>(?:#|\/\/).*|\/\*[\s\S]*?(?:\*\/|$))|<<-?(?<marker>[\w-]+)(?=\r?\n)|(?<word>[A-Za-z_][\w-]*)|(?<number>\d+(?:\.\d+)?)|["{}]/g;
const IN_QUOTES = /\\.|\$\$\{|%%\{|(?<open>[$%]\{)|(?<close>"|$)/gm;
const KEYWORD = /^(for|in|if|else|endif|endfor|var|local|module|data|each|count|self|path)$/;
/** What follows a word makes it an argument's name, or else a function or a block's type. */
const FOLLOWER = /[ \t]*(?:(?<argument>=(?![=>]))|\(|\{|(?:"[^"\n]{0,200}"[ \t]*){1,2}\{)/y;

/** A string's pattern finds its end and its interpolations. Null is a pair of braces in code. */
type Open = { pattern: RegExp } | "interpolation" | null;

/** Paints `text` in order. */
export function scanHcl(text: string, paint: Paint): void {
  const open: Open[] = [];
  for (let at = 0, start = 0; at < text.length; ) {
    const inner = open.at(-1);
    const string = typeof inner === "object" ? inner : null;
    const pattern = string?.pattern ?? CODE;
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    at = match ? pattern.lastIndex : text.length;
    const { comment, marker, word, number, open: interpolation, close } = match?.groups ?? {};
    const from = match?.index ?? at;
    if (string) {
      if (match && !interpolation && close === undefined) continue;
      paint(start, interpolation ? from : at, "string");
      if (interpolation) paint(from, at, "punctuation");
      if (interpolation) open.push("interpolation");
      else open.pop();
    } else if (comment) paint(from, at, "comment");
    else if (number) paint(from, at, "constant");
    else if (word) paintWord(text, from, at, paint);
    else if (marker || match?.[0] === '"') {
      open.push({ pattern: marker ? inHeredoc(marker) : IN_QUOTES });
      start = from;
    } else if (match?.[0] === "{") open.push(null);
    else if (match && open.pop() === "interpolation") {
      paint(from, at, "punctuation");
      start = at;
    }
  }
}

const inHeredoc = (marker: string) =>
  new RegExp(String.raw`\$\$\{|%%\{|(?<open>[$%]\{)|(?<close>^[ \t]*${marker}[ \t]*$)`, "gm");

function paintWord(text: string, from: number, to: number, paint: Paint): void {
  if (text[from - 1] === ".") return;
  const word = text.slice(from, to);
  FOLLOWER.lastIndex = to;
  const follower = FOLLOWER.exec(text);
  if (follower?.groups?.argument) paint(from, to, "key");
  else if (follower || KEYWORD.test(word)) paint(from, to, "function");
  else if (/^(true|false|null)$/.test(word)) paint(from, to, "constant");
}

const marks = new Map<Colour, Decoration>();
const markOf = (colour: Colour) =>
  marks.get(colour) ?? (marks.set(colour, Decoration.mark({ class: `ed-${colour}` })).get(colour) as Decoration);

export function markHcl({ state, viewport }: EditorView): DecorationSet {
  const builder = new RangeSetBuilder<Decoration>();
  syntaxTree(state).iterate({
    ...viewport,
    enter(block) {
      if (block.name !== "BlockLiteralContent") return;
      const key = block.node.parent?.parent?.getChild("Key");
      if (!key || !HCL_FILE.test(state.sliceDoc(key.from, key.to))) return;
      const base = block.from;
      scanHcl(state.sliceDoc(base, Math.min(block.to, viewport.to)), (from, to, colour) => {
        if (from < to && base + to > viewport.from) builder.add(base + from, base + to, markOf(colour));
      });
    },
  });
  return builder.finish();
}
