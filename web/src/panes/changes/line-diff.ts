import { Change, diff } from "@codemirror/merge";
import { entry } from "../../graph/collections";

/** Code units below the surrogates, which the diff would keep in pairs. */
const MOST_DISTINCT_LINES = 0xd800;
const BUDGET = { scanLimit: 4000 };
/** A changed block longer than this is not searched for the words that differ. */
const LONGEST_REFINED = 2000;

/**
 * Compares whole lines first, each coded as one character. By characters alone, a change to each of 300
 * instances is past any budget, and comes out as one block.
 */
export function diffByLines(a: string, b: string): readonly Change[] {
  const codes = new Map<string, string>();
  const [before, after] = [a, b].map((text) => {
    const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
    const starts = [0];
    for (const line of lines) starts.push((starts.at(-1) as number) + line.length);
    const coded = lines.map((line) => entry(codes, line, () => String.fromCharCode(codes.size))).join("");
    return { coded, offset: (line: number) => starts[line] as number };
  });
  if (!before || !after || codes.size > MOST_DISTINCT_LINES) return diff(a, b, BUDGET);
  return diff(before.coded, after.coded, BUDGET).flatMap((lines) => {
    const [fromA, toA] = [before.offset(lines.fromA), before.offset(lines.toA)];
    const [fromB, toB] = [after.offset(lines.fromB), after.offset(lines.toB)];
    if (toA - fromA + toB - fromB > LONGEST_REFINED) return [new Change(fromA, toA, fromB, toB)];
    return diff(a.slice(fromA, toA), b.slice(fromB, toB), { scanLimit: 500 }).map(
      (part) => new Change(fromA + part.fromA, fromA + part.toA, fromB + part.fromB, fromB + part.toB),
    );
  });
}
