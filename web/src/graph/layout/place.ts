// Places boxes in rows. A line that skips rows gets a slot in each, so it never runs behind a box;
// dagre orders each row for few crossings, and `pack` then draws the rows together.

import { Graph, layout, type OrderConstraint } from "@dagrejs/dagre";
import { clamp, entry, groupBy, largest, sum } from "../collections";
import type { Box, Size } from "./geometry";
import { BOX_GAP, pack, type Slot } from "./pack";
import { type Arc, assignRows } from "./rows";

/** Beyond these, dagre would hold up typing: rows keep declaration order; lines get no slots and pass behind boxes. */
const MOST_TO_ORDER = 900;
const MOST_SLOTS = 6000;

export interface Placement {
  boxes: (Box & { row: number })[];
  rows: { top: number; bottom: number }[];
  /** By `arcKey`: where the line passes each row between its ends, from the top. */
  passes: Map<string, number[]>;
  left: number;
  right: number;
}

export const arcKey = ({ source, target, lane }: Arc) => `${source} ${target} ${lane}`;

/** Boxes that shared a row `before` keep their order. The result is centred on x = 0 and starts at y = 0. */
export function place(sizes: Size[], arcs: Arc[], room: number, before: (Box | undefined)[] = []): Placement {
  const widths = sizes.map(({ width }) => width + BOX_GAP);
  const rowOf = assignRows(widths, arcs, room);
  const slots = sizes.map(({ width }, i): Slot => ({ row: rowOf[i] ?? 0, width, x: i, neighbours: new Set() }));
  const routes = threadArcs(slots, arcs);
  const joins = sum(slots, ({ neighbours }) => neighbours.size) / 2;
  if (joins > 0 && joins <= MOST_TO_ORDER) order(slots, keptOrder(slots.slice(0, sizes.length), before));
  const byRow = groupBy(slots, ({ row }) => row);
  const lines = Array.from({ length: byRow.size }, (_, row) => (byRow.get(row) ?? []).sort((a, b) => a.x - b.x));
  const { left, right } = pack(lines, room);

  const heights = lines.map(() => 0);
  for (const [i, row] of rowOf.entries()) heights[row] = Math.max(heights[row] ?? 0, sizes[i]?.height ?? 0);
  let y = 0;
  const rows = lines.map((line, row) => {
    const band = { top: y, bottom: y + (heights[row] ?? 0) };
    y = band.bottom + gapBelow(line, lines.length);
    return band;
  });
  const boxes = sizes.map(({ width, height }, i) => {
    const { x, row } = slots[i] as Slot;
    return { x: Math.round(x - width / 2), y: rows[row]?.top ?? 0, width, height, row };
  });
  const passes = new Map([...routes].map(([key, route]) => [key, route.map(({ x }) => x)]));
  return { boxes, rows, passes, left, right };
}

/** Adds the slots that lines pass through, and joins each slot to the next. */
function threadArcs(slots: Slot[], arcs: Arc[]): Map<string, Slot[]> {
  const lanes = new Map<string, Slot[]>();
  const routes = new Map<string, Slot[]>();
  const join = (a: Slot, b: Slot) => {
    a.neighbours.add(b);
    b.neighbours.add(a);
  };
  for (const arc of arcs) {
    const [source, target] = [slots[arc.source] as Slot, slots[arc.target] as Slot];
    const down = source.row < target.row;
    const [upper, lower] = down ? [source, target] : [target, source];
    const lane = entry(lanes, down ? `${arc.source} ${arc.lane}` : `up ${arcKey(arc)}`, () => []);
    const between = lower.row - upper.row - 1;
    if (between > lane.length && slots.length > MOST_SLOTS) continue;
    while (lane.length < between) {
      const slot: Slot = { row: upper.row + lane.length + 1, width: 0, x: upper.x, neighbours: new Set() };
      join(lane.at(-1) ?? upper, slot);
      lane.push(slot);
      slots.push(slot);
    }
    join(lane[between - 1] ?? upper, lower);
    routes.set(arcKey(arc), lane.slice(0, between));
  }
  return routes;
}

function keptOrder(boxes: Slot[], before: (Box | undefined)[]): OrderConstraint[] {
  const known = boxes.flatMap(({ row }, i) => (before[i] ? [{ id: String(i), row, was: before[i] }] : []));
  return [...groupBy(known, ({ row, was }) => `${row} ${was.y}`).values()].flatMap((mates) => {
    const ids = mates.sort((a, b) => a.was.x - b.was.x).map(({ id }) => id);
    return ids.slice(1).map((right, i) => ({ left: ids[i] as string, right }));
  });
}

/**
 * Of dagre's phases only the ordering is wanted, so the edges are there only during that one.
 * It knows the slots by number: no name can change the picture.
 */
function order(slots: Slot[], constraints: OrderConstraint[]): void {
  const ids = new Map(slots.map((slot, i) => [slot, String(i)]));
  const graph = new Graph().setGraph({});
  for (const id of ids.values()) graph.setNode(id, { width: 1, height: 1 });
  layout(graph, {
    customOrder(layered, reduceCrossings) {
      for (const [slot, id] of ids) {
        layered.node(id).rank = slot.row;
        for (const next of slot.neighbours) {
          if (next.row > slot.row) layered.setEdge(id, ids.get(next) as string, { weight: 1 });
        }
      }
      reduceCrossings(layered, { constraints });
      for (const [slot, id] of ids) slot.x = layered.node(id).order ?? 0;
      for (const edge of layered.edges()) layered.removeEdge(edge);
    },
  });
}

/** Lines that travel far sideways need more height to be told apart. A short graph can afford more anyway. */
function gapBelow(line: Slot[], rowCount: number): number {
  const travels = line.flatMap((slot) =>
    [...slot.neighbours].filter(({ row }) => row > slot.row).map(({ x }) => Math.abs(x - slot.x)),
  );
  if (travels.length === 0) return BOX_GAP;
  return Math.round(clamp(26 + largest(travels, (travel) => travel) / 14, rowCount > 8 ? 36 : 48, 64));
}
