// Turns links into paths. Between units a line bends only in the gaps between rows.

import { entry, groupBy } from "../collections";
import { KINDS, type Unit } from "../model";
import { BLOCK_GAP, CELL_GAP, type Cell, COLUMN_GAP, type Figure, INSET, WRAP_INSET } from "./figure";
import { at, type Box, centre, enclose, type Point, roundedPath } from "./geometry";
import type { End, Link } from "./links";
import type { Placement } from "./place";

/** A line stops this far before its end, where the arrowhead takes over. */
const HEAD = 7;
const PORT_GAP = 14;

export interface Route {
  path: string;
  /** The point of the arrowhead, and its direction in degrees clockwise from "right". */
  tip: Point & { angle: number };
  labelAt: Point;
  bounds: Box;
}

export type Placed = Figure & Box & { row: number };

/** One end of a link between units, on the side that faces the other end. */
interface Port {
  end: End;
  box: Placed;
  side: "top" | "bottom";
  /** Ports with the same name coincide. */
  name: string;
  heading: number;
  x: number;
}

export function routeLinks(
  links: Link[],
  placed: Map<Unit, Placed>,
  rows: Placement["rows"],
  passesOf: (link: Link) => number[],
): Route[] {
  const boxOf = ({ unit }: End) => placed.get(unit) as Placed;
  const ports: Port[] = [];
  const drawings = links.map((link, i) => {
    if (link.source.unit === link.target.unit) return () => within(link, boxOf(link.source));
    const down = boxOf(link.source).row < boxOf(link.target).row;
    const [upper, lower] = down ? [link.source, link.target] : [link.target, link.source];
    const passes = passesOf(link);
    const port = (end: End, side: Port["side"], name: string, next: number | undefined, other: End): Port => {
      const heading = next ?? centre(anchor(other, boxOf(other))).x;
      return { end, box: boxOf(end), side, name, heading, x: 0 };
    };
    const from = port(upper, "bottom", down ? link.kind : `${i}`, passes[0], lower);
    const to = port(lower, "top", passes.length > 0 ? `${link.kind} ${passes.at(-1)}` : `${i}`, passes.at(-1), upper);
    ports.push(from, to);
    return () => between(from, to, passes, rows, down);
  });
  for (const side of ["top", "bottom"]) {
    const onSide = ports.filter((port) => port.side === side);
    const withCellPorts = new Set(onSide.filter(({ end }) => end.cell).map(({ box }) => box));
    for (const [owner, shared] of groupBy(onSide, ({ end, box }) => end.cell ?? box)) {
      spread(shared, withCellPorts.has(owner as Placed));
    }
  }
  return drawings.map((draw) => draw());
}

const inPage = (box: Box, { x, y }: Point): Box => ({ ...box, x: box.x + x, y: box.y + y });
const anchor = ({ cell }: End, box: Placed): Box => (cell ? inPage(cell, box) : box);
const boundsOf = (points: Point[]) => enclose(points.map((point) => ({ ...point, width: 0, height: 0 })));

/**
 * Spaces out the ports on one side of one box, in the order of where their lines head.
 * `aside`: at the corners, because lines of single instances cross the middle.
 */
function spread(ports: Port[], aside: boolean): void {
  const named = new Map<string, Port[]>();
  for (const port of ports.toSorted((a, b) => a.heading - b.heading)) entry(named, port.name, () => []).push(port);
  for (const [i, same] of [...named.values()].entries()) {
    for (const port of same) {
      const box = anchor(port.end, port.box);
      const gap = Math.min(PORT_GAP, (box.width - 16) / named.size);
      port.x = centre(box).x + (i - (named.size - 1) / 2) * gap;
      if (!aside) continue;
      const toLeft = (same[0]?.heading ?? 0) < centre(box).x;
      port.x = toLeft ? box.x + 9 + i * 6 : box.x + box.width - 9 - (named.size - 1 - i) * 6;
    }
  }
}

/** The points from a port's box or cell outwards. A cell with others in the way is reached by the gap beside it. */
function stub({ end, box, side, x }: Port, isTip: boolean): { points: Point[]; tip: Route["tip"] } {
  const own = anchor(end, box);
  const outwards = side === "top" ? -1 : 1;
  if (!end.cell || end.cell[side === "top" ? "first" : "last"]) {
    const y = side === "top" ? own.y : own.y + own.height;
    return { points: [{ x, y: y + (isTip ? outwards * HEAD : 0) }], tip: { x, y, angle: -90 * outwards } };
  }
  const wall = side === "top" ? own.x : own.x + own.width;
  const y = centre(own).y + outwards * 7;
  const aside = wall + outwards * (box.arrangement === "columns" ? INSET - 4 : CELL_GAP / 2);
  const points = [wall, aside].map((x) => ({ x, y }));
  return { points, tip: { x: wall, y, angle: side === "top" ? 0 : 180 } };
}

function between(from: Port, to: Port, passes: number[], rows: Placement["rows"], down: boolean): Route {
  const [start, finish] = [stub(from, !down), stub(to, down)];
  const [first, last] = [start.points.at(-1) as Point, finish.points.at(-1) as Point];
  const exit = { x: first.x, y: Math.max(first.y, rows[from.box.row]?.bottom ?? 0) };
  const arrival = { x: last.x, y: Math.min(last.y, to.box.y) - 2 };
  let pen = exit;
  let path = roundedPath([...start.points, exit], 4);
  const bendTo = (next: Point) => {
    const middle = (pen.y + next.y) / 2;
    path += `C${at(pen.x, middle)} ${at(next.x, middle)} ${at(next.x, next.y)}`;
    const halfway = { x: (pen.x + next.x) / 2, y: middle };
    pen = next;
    return halfway;
  };
  for (const [i, x] of passes.entries()) {
    const { top = 0, bottom = 0 } = rows[from.box.row + 1 + i] ?? {};
    bendTo({ x, y: top });
    path += `L${at(x, bottom)}`;
    pen = { x, y: bottom };
  }
  const labelAt = bendTo(arrival);
  path += roundedPath([arrival, ...finish.points.toReversed()], 4).replace("M", "L");
  return { path, labelAt, tip: (down ? finish : start).tip, bounds: boundsOf([start.tip, finish.tip]) };
}

/** A link from a unit to itself: between two instances, between two waves, or a loop. */
function within({ source, target, kind }: Link, box: Placed): Route {
  // A pair with edges of two kinds gets them side by side.
  const shift = KINDS.indexOf(kind) * 6;
  const stage = box.stages[target.stage ?? -1];
  if (stage && box.arrangement === "columns") {
    // From the caption before to this one, since no single instance is meant.
    const tip = { x: box.x + stage.x - 3, y: box.y + stage.caption.y - 4 + shift, angle: 0 };
    return curve({ x: tip.x - COLUMN_GAP + 8, y: tip.y }, { x: 0, y: 0 }, { x: 0, y: 0 }, tip);
  }
  if (stage) {
    const { x, y } = { x: centre(inPage(stage, box)).x + shift * 10, y: box.y + stage.y };
    const start = { x, y: y - BLOCK_GAP + 3 };
    const tip = { x, y: y - 3, angle: 90 };
    const path = `M${at(x, start.y)}L${at(x, tip.y - HEAD)}`;
    return { path, tip, labelAt: { x: x + 34, y: y - BLOCK_GAP / 2 }, bounds: boundsOf([start, tip]) };
  }
  if (source.cell && target.cell) return betweenCells(source.cell, target.cell, box, shift);
  const [x, y] = [box.x + box.width, box.y + box.headHeight / 2];
  return curve({ x, y: y + 9 }, { x: 17, y: 3 + shift }, { x: 8, y: -shift }, { x, y: y - 8, angle: 180 });
}

/** `leave` and `arrive` are the control points, measured from the ends. */
function curve(start: Point, leave: Point, arrive: Point, tip: Route["tip"]): Route {
  const radians = (tip.angle * Math.PI) / 180;
  const end = { x: tip.x - HEAD * Math.cos(radians), y: tip.y - HEAD * Math.sin(radians) };
  const controls = `${at(start.x + leave.x, start.y + leave.y)} ${at(end.x + arrive.x, end.y + arrive.y)}`;
  const path = `M${at(start.x, start.y)}C${controls} ${at(end.x, end.y)}`;
  return { path, tip, labelAt: end, bounds: boundsOf([start, tip]) };
}

function betweenCells(source: Cell, target: Cell, box: Placed, shift: number): Route {
  const [from, to] = [inPage(source, box), inPage(target, box)];
  const start = { x: from.x + from.width, y: centre(from).y + shift };
  const tip = { x: to.x, y: centre(to).y + shift, angle: 0 };
  const corners = (points: Point[], tip: Route["tip"]): Route => ({
    path: roundedPath(points, 6),
    tip,
    labelAt: tip,
    bounds: boundsOf(points),
  });

  if (box.arrangement === "blocks" || source.stage >= target.stage) {
    if (from.x === to.x && box.arrangement === "columns") {
      const beside = { x: start.x, y: tip.y - 5, angle: 180 };
      return curve({ ...start, y: start.y + 5 }, { x: INSET + 2, y: 0 }, { x: INSET - 6, y: 0 }, beside);
    }
    // Forwards over the row, backwards under it.
    const side = from.x < to.x ? -1 : 1;
    const edge = (cell: Box, dx: number) => ({ x: centre(cell).x + dx, y: centre(cell).y + (side * cell.height) / 2 });
    const onEdge = { ...edge(to, side * 7), angle: -90 * side };
    return curve(edge(from, -side * 7), { x: 0, y: side * 14 }, { x: 0, y: side * 8 }, onEdge);
  }
  const [fromStage, toStage] = [box.stages[source.stage] as Box, box.stages[target.stage] as Box];
  const sameBand = fromStage.y === toStage.y;
  if (sameBand && target.stage === source.stage + 1) {
    return curve(start, { x: COLUMN_GAP / 2, y: 0 }, { x: HEAD - COLUMN_GAP / 2, y: 0 }, tip);
  }
  // Around the cells in the way: by the gap under the source, or the one under its band. Rows keep apart.
  const depth = (source.y - fromStage.y) / fromStage.height;
  const level = sameBand
    ? from.y + from.height + CELL_GAP / 2
    : box.y + fromStage.y + fromStage.height + 21 - depth * 15;
  const [out, back] = sameBand
    ? [start.x + 9, tip.x - 14]
    : [start.x + WRAP_INSET - 8 - depth * 15, tip.x - WRAP_INSET + 6 + (1 - depth) * 12];
  const points = [start, { x: out, y: start.y }, { x: out, y: level }, { x: back, y: level }, { x: back, y: tip.y }];
  return corners([...points, { x: tip.x - HEAD + 2, y: tip.y }], tip);
}
