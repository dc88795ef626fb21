// Positions in a text, and how they carry over to a later or earlier version of it.

import type { Span } from "../engine/protocol";
import type { Location } from "../engine/types";

/** One text's `from`..`to` is the other's `from`..`end`; the rest is the same in both. */
export interface Difference {
  from: number;
  to: number;
  end: number;
}

/** Comparing slices is many times faster than comparing characters, and outputs run to megabytes. */
const STRIDES = [4096, 64, 1];

export function difference(before: string, after: string): Difference {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  for (const n of STRIDES) {
    while (head + n <= shorter && before.slice(head, head + n) === after.slice(head, head + n)) head += n;
  }
  let [to, end] = [before.length, after.length];
  for (const n of STRIDES) {
    while (Math.min(to, end) - n >= head && before.slice(to - n, to) === after.slice(end - n, end)) {
      to -= n;
      end -= n;
    }
  }
  return { from: head, to, end };
}

/**
 * Moves spans of `before` to the same text in `after`. A span grows or shrinks with a change that lies inside it,
 * and is lost (undefined) when the change takes one of its ends.
 */
export function spanMapper(before: string, after: string): (span: Span) => Span | undefined {
  if (before === after) return (span) => span;
  const { from, to, end } = difference(before, after);
  return ([start, stop]) => {
    if (stop <= from) return [start, stop];
    if (start >= to) return [start + end - to, stop + end - to];
    return start <= from && stop >= to ? [start, stop + end - to] : undefined;
  };
}

/** Turns lines and columns into offsets in `text`. Positions past an end stop at it. */
export function locator(text: string): (location: Partial<Location>) => Span | undefined {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  const offset = (line: number, column: number) =>
    Math.min((starts[line - 1] ?? text.length) + column - 1, starts[line] ?? text.length);
  return ({ line, column = 1, endLine = line, endColumn = column }) => {
    if (!line || !endLine) return undefined;
    const from = offset(line, column);
    return [from, Math.max(from, offset(endLine, endColumn))];
  };
}

/** Undoes `locator`. */
export function positionsIn(text: string, [from, to]: Span): Location {
  const positionOf = (offset: number) => {
    const lines = text.slice(0, offset).split("\n");
    return [lines.length, (lines.at(-1)?.length ?? 0) + 1] as const;
  };
  const [[line, column], [endLine, endColumn]] = [positionOf(from), positionOf(to)];
  return { line, column, endLine, endColumn };
}

export function contains(outer: Span, inner: Span): boolean {
  return outer[0] <= inner[0] && inner[1] <= outer[1];
}
