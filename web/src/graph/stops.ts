// The things that can be pointed at, focused and selected, and the ways from one to another.

import type { GraphNode } from "../engine/types";
import type { Cell } from "./layout/figure";
import { type Box, centre, type Point } from "./layout/geometry";
import type { Arrow, Scene, Shape } from "./layout/scene";

import type { Unit } from "./model";

/** A resource, a group (folded, or its head) or an instance. */
export interface Stop {
  id: string;
  name: string;
  nodes: GraphNode[];
  box: Box;
  shape: Shape;
  cell?: Cell;
}

export const namesOf = ({ nodes }: Stop) => nodes.map(({ name }) => name);

/** In declaration order, each open group followed by its instances. */
export function stopsOf({ shapes }: Scene): Stop[] {
  return shapes.flatMap((shape) => {
    const { key, unit, x, y, width, headHeight } = shape;
    const instances = shape.cells
      .toSorted((a, b) => a.index - b.index)
      .map((cell): Stop => {
        const box = { x: x + cell.x, y: y + cell.y, width: cell.width, height: cell.height };
        return { id: `${key}.${cell.index}`, name: cell.node.name, nodes: [cell.node], box, shape, cell };
      });
    const head = {
      id: `${key}`,
      name: unit.name,
      nodes: unit.members,
      box: { x, y, width, height: headHeight },
      shape,
    };
    return [head, ...instances];
  });
}

/** The stop that lies most nearly in a direction such as `{x: 0, y: 1}`. */
export function nextStop<T extends { box: Box }>(stops: T[], from: Box, direction: Point): T | undefined {
  const gap = (a: Box, b: Box, axis: "x" | "y") => {
    const size = axis === "x" ? "width" : "height";
    return Math.max(a[axis] - b[axis] - b[size], b[axis] - a[axis] - a[size]);
  };
  const [along, across] = direction.x ? (["x", "y"] as const) : (["y", "x"] as const);
  let best: { stop: T; cost: number } | undefined;
  for (const stop of stops) {
    const { box } = stop;
    const ahead = (centre(box)[along] - centre(from)[along]) * direction[along] > 0 && gap(box, from, along) >= 0;
    // Sideways, stay in the row. Up and down, the next row comes first, so that every row can be reached.
    const aside = Math.max(0, gap(box, from, across)) * (direction.x ? 8 : 0.2);
    const cost = gap(box, from, along) + aside + Math.abs(box[across] - from[across]) / 100;
    if (ahead && (!best || cost < best.cost)) best = { stop, cost };
  }
  return best?.stop;
}

export function touches({ source, target }: Arrow, names: ReadonlySet<string>): boolean {
  return source.names.some((name) => names.has(name)) || target.names.some((name) => names.has(name));
}

/** What a search finds, in declaration order: a whole group by its name or type, or else single instances. */
export function findNodes(units: Unit[], query: string): string[][] {
  const fold = (text: string) => text.normalize("NFKC").toLowerCase();
  const wanted = fold(query.trim());
  if (!wanted) return [];
  const has = (text: string) => fold(text).includes(wanted);
  const byName: string[][] = [];
  const byType: string[][] = [];
  for (const unit of units) {
    const names = unit.members.map(({ name }) => name);
    const instances = names.filter(has);
    if (has(unit.name)) byName.push(names);
    else if (instances.length > 0) byName.push(...instances.map((name) => [name]));
    else if (has(unit.type)) byType.push(names);
  }
  return [...byName, ...byType];
}
