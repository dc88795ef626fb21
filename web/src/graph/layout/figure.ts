// The size and the inside of one unit, measured from its own top left corner.

import type { GraphNode } from "../../engine/types";
import { clamp, groupBy, largest } from "../collections";
import { indexLabel, type Unit } from "../model";
import { measure, printable, shorten, shortType, wrap } from "../text";
import type { Box, Point, Size } from "./geometry";

export const NAME_SIZE = 13;
export const DETAIL_SIZE = 10.5;
export const LINE_HEIGHT = 15;
export const PADDING = 10;
/** The room of a group's fold button, left of its name. */
export const FOLD_WIDTH = 26;
export const CELL_HEIGHT = 26;
export const CELL_GAP = 8;
export const COLUMN_GAP = 30;
export const INSET = 16;
/** Room at the sides for the lines from one band of waves to the next. */
export const WRAP_INSET = 30;
export const BLOCK_GAP = 34;

const CAPTION_HEIGHT = 20;
const NAME_ROOM = 160;
/** Widths come in steps, so that most keystrokes in a name move nothing. */
const WIDTH_STEP = 16;
const MAX_IN_COLUMN = 12;

export interface Cell extends Box {
  node: GraphNode;
  /** Its place among the group's members. */
  index: number;
  /** Which of the group's waves it is in, from 0. */
  stage: number;
  /** No cell is above it; none is below it. */
  first: boolean;
  last: boolean;
}

/** The instances of one wave. */
export interface Stage extends Box {
  wave: number | undefined;
  caption: Point;
}

export interface Figure extends Size {
  lines: string[];
  detail: string;
  /** "×5" */
  count: string;
  headHeight: number;
  /** How far the name can be enlarged when it has the whole card to itself. */
  growth: number;
  /** In an open group, waves are side by side as columns, or as blocks one under another. */
  arrangement?: "columns" | "blocks";
  cells: Cell[];
  stages: Stage[];
}

type Inside = Pick<Figure, "arrangement" | "cells" | "stages" | "width" | "height">;

interface Grid {
  cells: Omit<Cell, "index">[];
  stages: Stage[];
}

/** `room` is the width to aim for. */
export function figureOf(unit: Unit, open: boolean, room: number): Figure {
  const name = printable(unit.name);
  const lines = wrap(name, NAME_SIZE, clamp(measure(name, NAME_SIZE) * 0.6, NAME_ROOM, 1.3 * NAME_ROOM));
  const type = printable(shortType(unit.type));
  const count = unit.counted ? `×${unit.members.length}` : "";
  const margins = unit.counted ? FOLD_WIDTH + PADDING : 2 * PADDING;
  const nameWidth = largest(lines, (line) => measure(line, NAME_SIZE)) + (count ? measure(count, NAME_SIZE) + 8 : 0);
  const textWidth = Math.max(nameWidth, Math.min(NAME_ROOM, measure(type, DETAIL_SIZE)), unit.counted ? 156 : 88);
  const width = Math.ceil((textWidth + margins) / WIDTH_STEP) * WIDTH_STEP;
  const headHeight = 25 + lines.length * LINE_HEIGHT;
  const growthAt = (width: number) => clamp((width - margins + PADDING) / nameWidth, 1, open ? 1.6 : 1.35);
  const head = { lines, count, headHeight, detail: shorten(type, DETAIL_SIZE, width - margins) };
  if (!open) return { ...head, growth: growthAt(width), width, height: headHeight, cells: [], stages: [] };
  const body = inside(unit.members, room, { width, height: headHeight });
  return { ...head, ...body, growth: lines.length > 1 ? 1 : growthAt(body.width) };
}

function inside(members: GraphNode[], room: number, head: Size): Inside {
  const waves = [...groupBy(members, ({ wave }) => wave ?? Infinity)].sort(([a], [b]) => a - b).map(([, all]) => all);
  // A mark's icon needs room beside the index.
  const cellWidth = Math.ceil(24 + largest(members, (node) => measure(indexLabel(node), 12)));
  const tallest = largest(waves, (wave) => wave.length);
  const asColumns = waves.length > 1 && tallest <= MAX_IN_COLUMN;
  const grid = (asColumns ? columns : blocks)(waves, cellWidth, room - 2 * INSET);
  const { stages } = grid;
  const cells = grid.cells.map((cell) => ({ ...cell, index: members.indexOf(cell.node) }));
  const isWrapped = asColumns && stages.some(({ y }) => y !== stages[0]?.y);
  const contentWidth = largest(cells, ({ x, width }) => x + width);
  const width = Math.max(head.width, contentWidth + 2 * (isWrapped ? WRAP_INSET : INSET));
  const [dx, dy] = [(width - contentWidth) / 2, head.height + (waves.length > 1 ? 6 : INSET)];
  for (const point of [...cells, ...stages, ...stages.map(({ caption }) => caption)]) {
    point.x += dx;
    point.y += dy;
  }
  const height = largest(cells, ({ y }) => y) + CELL_HEIGHT + INSET - 2;
  return { arrangement: asColumns ? "columns" : "blocks", cells, stages, width, height };
}

const heightOf = (rows: number) => rows * (CELL_HEIGHT + CELL_GAP) - CELL_GAP;

/** A column for each wave. Too many for one band wrap like the words of a line. */
function columns(waves: GraphNode[][], width: number, room: number): Grid {
  const height = heightOf(largest(waves, (wave) => wave.length));
  const pitch = { x: width + COLUMN_GAP, y: height + CAPTION_HEIGHT + 26 };
  const square = Math.sqrt((waves.length * pitch.y * 0.7) / pitch.x);
  const perBand = Math.floor(Math.max(2, (room + COLUMN_GAP) / pitch.x, square));
  const cells: Grid["cells"] = [];
  const stages = waves.map((nodes, stage): Stage => {
    const x = (stage % perBand) * pitch.x;
    const y = Math.floor(stage / perBand) * pitch.y + CAPTION_HEIGHT;
    for (const [row, node] of nodes.entries()) {
      const last = row === nodes.length - 1 && stage + perBand >= waves.length;
      const top = y + row * (CELL_HEIGHT + CELL_GAP);
      cells.push({ node, stage, x, y: top, width, height: CELL_HEIGHT, first: false, last });
    }
    return { wave: nodes[0]?.wave, x, y, width, height, caption: { x: x + width / 2, y: y - 7 } };
  });
  return { cells, stages };
}

/** A grid for each wave. */
function blocks(waves: GraphNode[][], width: number, room: number): Grid {
  const pitch = width + CELL_GAP;
  const most = largest(waves, (wave) => wave.length);
  const fit = Math.floor(clamp((room + CELL_GAP) / pitch, 1, 20));
  // Rows of five or ten make an index easy to find.
  const perRow = most > 40 ? Math.max(5, fit - (fit % 10)) : Math.ceil(most / Math.ceil(most / fit));
  const cells: Grid["cells"] = [];
  let top = waves.length > 1 ? CAPTION_HEIGHT : 0;
  const stages = waves.map((nodes, stage): Stage => {
    const y = top;
    const height = heightOf(Math.ceil(nodes.length / perRow));
    top += height + BLOCK_GAP;
    for (const [i, node] of nodes.entries()) {
      const corner = { x: (i % perRow) * pitch, y: y + Math.floor(i / perRow) * (CELL_HEIGHT + CELL_GAP) };
      const first = waves.length === 1 && i < perRow;
      const last = stage === waves.length - 1 && i + perRow >= nodes.length;
      cells.push({ node, stage, ...corner, width, height: CELL_HEIGHT, first, last });
    }
    const box = { x: 0, y, width: perRow * pitch - CELL_GAP, height };
    return { wave: nodes[0]?.wave, ...box, caption: { x: width / 2, y: y - 7 } };
  });
  return { cells, stages };
}
