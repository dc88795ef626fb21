import { difference } from "../state/text";

export interface TextChange {
  from: number;
  to: number;
  insert: string;
}

/** The end of a line that opens a mapping, in YAML or JSON. A resource's line is unique, which makes it a landmark. */
const OPENER = /[:{]\n/g;

/**
 * Small changes that turn `before` into `after`, in linear time. What lies between them is untouched, so the
 * scroll position, the caret and folds there hold.
 */
export function changesBetween(before: string, after: string): TextChange[] {
  const changes: TextChange[] = [];
  const outer = difference(before, after);
  let [oldAt, newAt] = [outer.from, outer.from];
  const changeUpTo = (oldEnd: number, newEnd: number) => {
    const { from, to, end } = difference(before.slice(oldAt, oldEnd), after.slice(newAt, newEnd));
    const insert = after.slice(newAt + from, newAt + end);
    if (to > from || insert) changes.push({ from: oldAt + from, to: oldAt + to, insert });
    [oldAt, newAt] = [oldEnd, newEnd];
  };
  const newLandmarks = landmarks(after, outer.from, outer.end);
  for (const [line, oldOffset] of landmarks(before, outer.from, outer.to)) {
    const newOffset = newLandmarks.get(line) ?? -1;
    if (oldOffset >= oldAt && newOffset >= newAt) changeUpTo(oldOffset, newOffset);
  }
  changeUpTo(outer.to, outer.end);
  return changes;
}

/** The offset of each opening line in a range, or -1 for one that is repeated. */
function landmarks(text: string, from: number, to: number): Map<string, number> {
  const offsets = new Map<string, number>();
  const range = text.slice(from, to);
  for (const { index } of range.matchAll(OPENER)) {
    const start = range.lastIndexOf("\n", index) + 1;
    const line = range.slice(start, index);
    offsets.set(line, offsets.has(line) ? -1 : from + start);
  }
  return offsets;
}
