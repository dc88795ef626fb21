import { entry, groupBy, largest, sum } from "../collections";
import type { Size } from "./geometry";
import { BOX_GAP } from "./pack";

/** The widths to try for a row, in panes. */
const ROOMS = [1.1, 1.35, 1.6, 1.9, 2.3, 2.8, 3.4, 4.2, 6];
/** Fresh rows move everything, so they must show the picture this much larger than the last ones would. */
const REARRANGE_GAIN = 1.2;
/** About the smallest scale that the viewport fits a picture to. */
const READABLE = 0.77;
/** While nothing spills, rows are waves, which is worth a somewhat smaller picture. */
const WAVES_BONUS = 1.25;

/** A line between two boxes, which are known by their index. */
export interface Arc {
  source: number;
  target: number;
  /** Arcs that leave a box by the same outlet can run together, and so can those that enter one by the same inlet. */
  outlet: string;
  inlet: string;
  /** The instance at one of its ends. The lines of a group's instances keep the order of these. */
  instance?: number;
  /** It would like to point down, but gives way to the others. */
  weak: boolean;
}

/**
 * Gives each box a row below all that it waits for. dagre's own ranking makes a real template several
 * screens wide, so here a full row spills into the next, at the width that shows the picture largest in `pane`.
 * `lastRows` has the row in which each box was before, if any.
 */
export function assignRows(
  sizes: Size[],
  arcs: Arc[],
  pane: Size & { pans?: boolean },
  lastRows: (number | undefined)[],
): number[] {
  const { above, order } = withoutCycles(sizes.length, arcs);
  const tail = sizes.map(() => 0);
  for (const box of order.toReversed()) {
    for (const other of above(box)) tail[other] = Math.max(tail[other] ?? 0, (tail[box] ?? 0) + 1);
  }
  // The longest chains choose first, which makes for few rows. Boxes without any arc only fill gaps.
  const priority = (box: number) => (tail[box] ?? 0) + Math.min(1, above(box).length) / 2;
  order.sort((a, b) => priority(b) - priority(a) || a - b);

  const fill = (room: number, reserved: (number | undefined)[]) => {
    const rowOf = sizes.map(() => 0);
    const used: number[] = [];
    const take = (row: number | undefined, width: number) => {
      if (row !== undefined) used[row] = (used[row] ?? 0) + width;
    };
    for (const [box, { width }] of sizes.entries()) take(reserved[box], width + BOX_GAP);
    let spilled = false;
    for (const box of order) {
      const { width } = sizes[box] as Size;
      const highest = largest(above(box), (other) => (rowOf[other] ?? 0) + 1);
      let row = Math.max(highest, reserved[box] ?? 0);
      take(reserved[box], -width - BOX_GAP);
      while (row !== reserved[box] && used[row] && (used[row] ?? 0) + width > room) row++;
      take(row, width + BOX_GAP);
      rowOf[box] = row;
      spilled ||= row > highest;
    }
    const rows = [...groupBy(sizes.keys(), (box) => rowOf[box] ?? 0)].sort(([a], [b]) => a - b);
    for (const [row, [, boxes]] of rows.entries()) for (const box of boxes) rowOf[box] = row;
    // Lines need room too, between the boxes of a row and between rows.
    const width = largest(used, (width) => width) * (arcs.length > sizes.length ? 1.15 : 1);
    const gap = arcs.length > 0 ? 44 : BOX_GAP;
    const height = sum(rows, ([, boxes]) => largest(boxes, (box) => sizes[box]?.height ?? 0) + gap);
    const whole = Math.min(1, pane.width / width, pane.height / height);
    // Too large to read whole, it is panned, and then best in one direction only.
    const tooWide = Math.min(1, pane.width / (width * READABLE));
    const scale =
      pane.pans && whole < READABLE ? READABLE * tooWide ** 3 * Math.min(1, pane.height / (height * READABLE)) : whole;
    return { rowOf, room, spilled, scale: spilled ? scale : scale * WAVES_BONUS };
  };
  const fresh = ROOMS.map((share) => fill(share * pane.width, [])).reduce((best, next) =>
    next.scale > best.scale * 1.02 ? next : best,
  );
  const newcomers = sizes.filter((_, box) => lastRows[box] === undefined).length;
  if (!fresh.spilled || newcomers > 1 + sizes.length / 10) return fresh.rowOf;
  const kept = fill(fresh.room, lastRows);
  return (kept.scale * REARRANGE_GAIN > fresh.scale ? kept : fresh).rowOf;
}

/** Ignores the arcs that close a cycle. `order` has each box after those above it. */
function withoutCycles(count: number, arcs: Arc[]): { above(box: number): number[]; order: number[] } {
  const sources = new Map<number, number[]>();
  const above = (box: number) => entry(sources, box, () => []);
  const sort = () => {
    const entered = new Set<number>();
    const done = new Set<number>();
    const visit = (box: number) => {
      if (entered.has(box)) return;
      entered.add(box);
      for (const other of above(box)) visit(other);
      const finished = above(box).filter((other) => done.has(other));
      sources.set(box, finished);
      done.add(box);
    };
    // From the last, so that of a cycle the box declared first comes out on top.
    for (let box = count - 1; box >= 0; box--) visit(box);
    return [...done];
  };
  for (const { source, target, weak } of arcs) if (!weak) above(target).push(source);
  sort();
  const weak = new Map<number, number[]>();
  for (const arc of arcs) if (arc.weak) entry(weak, arc.source, () => []).push(arc.target);
  for (const [source, targets] of weak) {
    const ancestors = new Set([source]);
    for (const box of ancestors) for (const other of above(box)) ancestors.add(other);
    for (const target of targets) if (!ancestors.has(target)) above(target).push(source);
  }
  return { above, order: sort() };
}
