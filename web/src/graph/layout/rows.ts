import { entry, largest } from "../collections";

/** A line between two boxes, which are known by their index. */
export interface Arc {
  source: number;
  target: number;
  /** Arcs that leave one box with the same lane run together until they part for their targets. */
  lane: string;
  /** It would like to point down, but gives way to the others. */
  weak: boolean;
}

/**
 * Gives each box a row below all that it waits for. dagre's own ranking makes a real template several
 * screens wide, so here a row that is full spills into the next.
 */
export function assignRows(widths: number[], arcs: Arc[], room: number): number[] {
  const { above, order } = withoutCycles(widths.length, arcs);
  const depth = widths.map(() => 0);
  const tail = widths.map(() => 0);
  for (const box of order) depth[box] = largest(above(box), (other) => (depth[other] ?? 0) + 1);
  for (const box of order.toReversed()) {
    for (const other of above(box)) tail[other] = Math.max(tail[other] ?? 0, (tail[box] ?? 0) + 1);
  }
  // Boxes without any arc go last, so that they only fill gaps.
  const turn = (box: number) => (depth[box] || tail[box] ? (depth[box] ?? 0) : widths.length);
  order.sort((a, b) => turn(a) - turn(b) || (tail[b] ?? 0) - (tail[a] ?? 0) || a - b);

  const rows = widths.map(() => 0);
  const used: number[] = [];
  for (const box of order) {
    const width = widths[box] ?? 0;
    let row = largest(above(box), (other) => (rows[other] ?? 0) + 1);
    while (used[row] && (used[row] ?? 0) + width > room) row++;
    used[row] = (used[row] ?? 0) + width;
    rows[box] = row;
  }
  return rows;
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
