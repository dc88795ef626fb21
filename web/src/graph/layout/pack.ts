import { clamp, largest } from "../collections";

export const BOX_GAP = 18;
const LINE_GAP = 7;
const ROUNDS = 40;

/** A place in a row: a box, or (without width) a line on its way through. */
export interface Slot {
  row: number;
  width: number;
  /** The centre. */
  x: number;
  neighbours: Set<Slot>;
}

/**
 * Moves each slot towards its neighbours in the rows above and below, keeping the order of its row,
 * within `room` or the width that the fullest row needs.
 */
export function pack(rows: Slot[][], room: number): { left: number; right: number } {
  const offsets = rows.map(tightOffsets);
  const lengths = rows.map((row, r) => (offsets[r]?.at(-1) ?? 0) + (row.at(-1)?.width ?? 0) / 2);
  const half = largest(lengths, (length) => length, room) / 2;
  for (const [r, row] of rows.entries()) {
    for (const [i, slot] of row.entries()) slot.x = (offsets[r]?.[i] ?? 0) - (lengths[r] ?? 0) / 2;
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (let step = 0; step < rows.length; step++) {
      const r = round % 2 ? step : rows.length - 1 - step;
      alignRow(rows[r] ?? [], offsets[r] ?? [], -half, half - (lengths[r] ?? 0));
    }
  }
  const slots = rows.flat();
  const left = -largest(slots, ({ x, width }) => width / 2 - x);
  const right = largest(slots, ({ x, width }) => x + width / 2);
  for (const slot of slots) slot.x -= (left + right) / 2;
  return { left: (left - right) / 2, right: (right - left) / 2 };
}

/** The centres of a row's slots when they are as close as they may. */
function tightOffsets(row: Slot[]): number[] {
  let x = 0;
  return row.map(({ width }, i) => {
    const previous = row[i - 1];
    if (previous) x += previous.width / 2 + ((previous.width ? BOX_GAP : LINE_GAP) + (width ? BOX_GAP : LINE_GAP)) / 2;
    x += width / 2;
    return x;
  });
}

/** Slots that want to pass each other move as one run, to the mean of their targets (isotonic regression). */
function alignRow(row: Slot[], offsets: number[], low: number, high: number): void {
  const runs: { start: number; pull: number; weight: number }[] = [];
  for (const [i, slot] of row.entries()) {
    // A slot without neighbours drifts to the middle.
    const run = { start: i, pull: 0, weight: 0.01 };
    for (const other of slot.neighbours) {
      // Near neighbours pull hardest, which makes lines straight where they can be.
      const weight = (slot.width || other.width ? 1 : 5) * (1 + 40 / (12 + Math.abs(other.x - slot.x)));
      run.pull += other.x * weight;
      run.weight += weight;
    }
    run.pull -= (offsets[i] ?? 0) * run.weight;
    for (let last = runs.at(-1); last && last.pull / last.weight > run.pull / run.weight; last = runs.at(-1)) {
      run.start = last.start;
      run.pull += last.pull;
      run.weight += last.weight;
      runs.pop();
    }
    runs.push(run);
  }
  for (const [r, { start, pull, weight }] of runs.entries()) {
    const shift = clamp(pull / weight, low, high);
    for (let i = start; i < (runs[r + 1]?.start ?? row.length); i++) (row[i] as Slot).x = shift + (offsets[i] ?? 0);
  }
}
