// From a graph to everything that is drawn, with coordinates: units (model.ts) get their size and inside
// (figure.ts) and their arrows (links.ts), are placed (place.ts), and the arrows are routed (routes.ts).

import type { Graph } from "../../engine/types";
import { buildModel, type Connection, type Flag, flagsOf, type Model, type Unit } from "../model";
import { lineage, withoutImplied } from "../reach";
import { Continuity } from "./continuity";
import { type Cell, figureOf } from "./figure";
import type { Box } from "./geometry";
import { type Link, linksOf } from "./links";
import { arcKey } from "./place";
import { type Placed, type Route, routeLinks } from "./routes";
import type { Arc } from "./rows";

/** More arrows between units than this tell nothing, and make the page slow. */
const MAX_CONNECTIONS = 800;

/** What to lay out for. There are just two panes, so that resizing seldom moves anything. */
const FORMATS = {
  tall: { width: 440, height: 620, pans: true },
  wide: { width: 1200, height: 620, pans: true },
  page: { width: 1200, height: 620 },
};
export type Format = keyof typeof FORMATS;

export interface SceneOptions {
  isOpen(unit: Unit): boolean;
  format: Format;
  hideImplied?: boolean;
  /** Draw only the upstream and downstream of these nodes. */
  focus?: readonly string[];
  /** Where there are too many arrows to draw, those of these nodes are drawn in any case. */
  preferred?: readonly string[];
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
  /** There were too many arrows to draw them all. */
  crowded: boolean;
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
  const connections = (options.hideImplied ? withoutImplied(graph, model.connections) : model.connections).filter(
    ({ source, target }) => index.has(source) && index.has(target),
  );

  const format = FORMATS[options.format];
  const figures = new Map(
    units.map((unit) => [unit, figureOf(unit, unit.counted && options.isOpen(unit), format.width)]),
  );
  const cells = new Map<string, Cell>();
  for (const figure of figures.values()) for (const cell of figure.cells) cells.set(cell.node.name, cell);
  const linksFor = (some: Connection[]) => some.flatMap((connection) => linksOf(connection, figures, cells, model));
  const preferred = new Set(options.preferred?.map((name) => model.unitOf.get(name)));
  const extra = connections
    .slice(MAX_CONNECTIONS)
    .filter(({ source, target }) => preferred.has(source) || preferred.has(target));
  const laidOut = linksFor(connections.slice(0, MAX_CONNECTIONS));
  const links = [...laidOut, ...linksFor(extra.slice(0, MAX_CONNECTIONS))];

  const arcOf = ({ source, target, kind }: Link): Arc => ({
    source: index.get(source.unit) ?? 0,
    target: index.get(target.unit) ?? 0,
    outlet: `${kind} ${source.cell?.index ?? ""}`,
    inlet: `${kind} ${target.cell?.index ?? ""}`,
    instance: (source.cell ?? target.cell)?.index,
    weak: kind === "signal",
  });
  const arcs = laidOut.map(arcOf).filter(({ source, target }) => source !== target);
  const sizes = [...figures.values()];
  const { keys, generation } = continuity.identify(model.units);
  const keyOf = (unit: Unit) => keys.get(unit.id) ?? 0;
  const placement = continuity.place(units, sizes, arcs, format);

  const shapes = [...figures].map(([unit, figure], i): Shape => {
    const box = placement.boxes[i] as Placed;
    return { ...figure, ...box, unit, key: keyOf(unit), flags: flagsOf(unit.members, model) };
  });
  const placed = new Map(shapes.map((shape) => [shape.unit, shape]));
  const routes = routeLinks(links, placed, placement.rows, (link) => placement.passes.get(arcKey(arcOf(link))) ?? []);
  const arrows = links.map((link, i): Arrow => {
    const ends = [link.source, link.target].map(({ unit, cell, stage }) => [keyOf(unit), cell?.index, stage]);
    return { ...link, ...(routes[i] as Route), key: `${link.kind} ${ends.join(" ")}` };
  });
  const { left, right, rows } = placement;
  const bounds = { x: left, y: 0, width: right - left, height: rows.at(-1)?.bottom ?? 0 };
  return { model, shapes, arrows, bounds, crowded: connections.length > MAX_CONNECTIONS, lineage: within, generation };
}
