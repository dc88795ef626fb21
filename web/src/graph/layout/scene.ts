// From a graph to everything that is drawn, with coordinates: units (model.ts) get their size and inside
// (figure.ts) and their arrows (links.ts), are placed (place.ts), and the arrows are routed (routes.ts).

import type { Graph } from "../../engine/types";
import { sum } from "../collections";
import { buildModel, type Flag, flagsOf, type Model, type Unit } from "../model";
import { lineage, withoutImplied } from "../reach";
import { Continuity } from "./continuity";
import { type Cell, figureOf } from "./figure";
import type { Box } from "./geometry";
import { isDense, type Link, linksOf } from "./links";
import { arcKey } from "./place";
import { type Placed, type Route, routeLinks } from "./routes";
import type { Arc } from "./rows";

/** More arrows than this tell nothing, and make the page slow. */
export const MOST_ARROWS = 1200;

/** The width to height of a picture, and the width that a small one may fill. */
const FORMATS = { tall: { aspect: 0.55, room: 480 }, wide: { aspect: 1.5, room: 860 } };
export type Format = keyof typeof FORMATS;

export interface SceneOptions {
  isOpen(unit: Unit): boolean;
  format: Format;
  hideImplied?: boolean;
  /** Draw only the upstream and downstream of these nodes. */
  focus?: readonly string[];
}

export interface Shape extends Placed {
  unit: Unit;
  /** Survives a rename. */
  key: number;
  flags: Flag[];
}

export interface Arrow extends Link, Route {
  key: string;
}

export interface Scene {
  model: Model;
  shapes: Shape[];
  arrows: Arrow[];
  bounds: Box;
  /** With `focus`: the nodes within it. */
  lineage?: Set<string>;
  /** Changes when the graph is another one altogether, rather than an edit of the last. */
  generation: number;
}

/** Pass the same `continuity` for each version of a graph, and its picture changes as little as it can. */
export function buildScene(graph: Graph, options: SceneOptions, continuity = new Continuity()): Scene {
  const model = buildModel(graph);
  const within = options.focus && lineage(graph, options.focus);
  const units = model.units.filter(({ members }) => !within || members.some(({ name }) => within.has(name)));
  const index = new Map(units.map((unit, i) => [unit, i]));
  const ties = (options.hideImplied ? withoutImplied(graph, model.ties) : model.ties).filter(
    ({ source, target }) => index.has(source) && index.has(target),
  );

  const format = FORMATS[options.format];
  const dense = new Set(ties.filter(isDense).map(({ source }) => source));
  const figures = new Map(
    units.map((unit) => [unit, figureOf(unit, unit.counted && options.isOpen(unit), dense.has(unit), format.room)]),
  );
  const cells = new Map<string, Cell>();
  for (const figure of figures.values()) for (const cell of figure.cells) cells.set(cell.node.name, cell);
  const links = ties.flatMap((tie) => linksOf(tie, figures, cells, model));

  const arcOf = ({ source, target, kind }: Link): Arc => ({
    source: index.get(source.unit) ?? 0,
    target: index.get(target.unit) ?? 0,
    lane: source.cell ? `${kind} ${source.unit.members.indexOf(source.cell.node)}` : kind,
    weak: kind === "signal",
  });
  const arcs = links.map(arcOf).filter(({ source, target }) => source !== target);
  const sizes = [...figures.values()];
  const area = sum(sizes, ({ width, height }) => (width + 18) * (height + (arcs.length > 0 ? 48 : 18)));
  // In steps, so that one more resource seldom changes what fits in a row.
  const room = Math.max(format.room, Math.round(Math.sqrt(area * format.aspect) / 160) * 160);
  const { keys, generation } = continuity.identify(model.units);
  const keyOf = (unit: Unit) => keys.get(unit.id) ?? 0;
  const placement = continuity.place(units, sizes, arcs, room);

  const shapes = [...figures].map(([unit, figure], i): Shape => {
    const box = placement.boxes[i] as Placed;
    return { ...figure, ...box, unit, key: keyOf(unit), flags: flagsOf(unit.members, model) };
  });
  const placed = new Map(shapes.map((shape) => [shape.unit, shape]));
  const routes = routeLinks(links, placed, placement.rows, (link) => placement.passes.get(arcKey(arcOf(link))) ?? []);
  const arrows = links.map((link, i): Arrow => {
    const ends = [link.source, link.target].map(({ unit, cell, stage }) => [keyOf(unit), cell?.node.name, stage]);
    return { ...link, ...(routes[i] as Route), key: `${link.kind} ${ends.join(" ")}` };
  });
  const { left, right, rows } = placement;
  const bounds = { x: left, y: 0, width: right - left, height: rows.at(-1)?.bottom ?? 0 };
  return { model, shapes, arrows, bounds, lineage: within, generation };
}
