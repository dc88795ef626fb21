import type { ChangeDesc } from "@codemirror/state";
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

/** Whether nothing, or next to nothing, of the old text is left: as after Select All and then Paste or Delete. */
export function replacesAll(changes: ChangeDesc): boolean {
  let kept = 0;
  changes.iterGaps((_from, _to, length) => {
    kept += length;
  });
  return kept <= changes.length / 10;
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
