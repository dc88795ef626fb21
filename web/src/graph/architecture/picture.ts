// From the engine's architecture to everything that is drawn, with coordinates.

import type { Architecture, ArchitectureLine } from "../../engine/protocol";
import { entry, sum } from "../collections";
import { type Box, enclose, type Point, roundedPath, type Size } from "../layout/geometry";
import { printable, shorten } from "../text";
import { GRID, labelSize, TEXT_SIZE } from "./figures";
import type { Words } from "./messages";
import { Packer, type Tile } from "./pack";
import { grown, Router, textArea } from "./route";

const NARROWEST = 256;
const WIDTH_STEP = 32;
const LONGEST_LABEL = 150;

export interface Wire {
  index: number;
  line: ArchitectureLine;
  corners: Point[];
  path: string;
  tip: Point & { angle: number };
  label?: Box & { text: string };
}

export interface Picture {
  tiles: Tile[];
  wires: Wire[];
  bounds: Box;
  /** The width that was aimed for. */
  room: number;
  /** All that the lines depend on. */
  geometry: string;
}

export function labelOf({ part, ports }: ArchitectureLine, words: Words): string {
  return part === "reference" ? "" : printable(ports.join(", ")) || words.parts[part];
}

/**
 * `pane` is what can be seen at the smallest readable scale. A picture too large for it is made to fit its width.
 * With the `previous` picture, the width stays unless another is much better, and unchanged lines are not routed again.
 */
export function drawPicture({ items, lines }: Architecture, pane: Size, words: Words, previous?: Picture): Picture {
  const labels = lines.map((line) => shorten(labelOf(line, words), TEXT_SIZE, LONGEST_LABEL));
  const joins = lines.map(({ from, to }, i) => ({ from, to, labelWidth: labels[i] ? labelSize(labels[i]).width : 0 }));
  const packer = new Packer(items, joins, words);
  const room = chooseRoom(packer, pane, previous?.room);
  const tiles = packer.place(room);
  const areas = tiles.map((tile) => [tile.index, tile.x, tile.y, tile.width, tile.height, textArea(tile)]);
  const geometry = JSON.stringify([areas, lines.map(({ from, to }) => [from, to]), labels]);
  if (previous?.geometry === geometry) {
    const wires = previous.wires.map((wire) => ({ ...wire, line: lines[wire.index] as ArchitectureLine }));
    return { ...previous, tiles, wires, room };
  }
  const wires = routeLines(lines, labels, tiles);
  const corners = wires.flatMap((wire) => wire.corners.map((corner) => ({ ...corner, width: 0, height: 0 })));
  const bounds = enclose([...tiles, ...corners, ...wires.flatMap(({ label }) => label ?? [])]);
  return { tiles, wires, bounds, room, geometry };
}

function chooseRoom(packer: Packer, pane: Size, previous: number | undefined): number {
  const widest = Math.max(NARROWEST, Math.floor(pane.width / (2 * GRID)) * 2 * GRID);
  const scaleAt = (room: number) => {
    const { width, height } = packer.measure(room);
    // Beyond some size, a picture gains nothing from being narrower.
    return Math.min(1.3, pane.width / width, pane.height / height);
  };
  let best = widest;
  for (let room = widest - WIDTH_STEP; room >= Math.max(NARROWEST, widest / 2); room -= WIDTH_STEP) {
    if (scaleAt(room) > Math.max(1, scaleAt(best) * 1.05)) best = room;
  }
  const keeps = previous && previous <= widest && scaleAt(previous) >= Math.min(1, scaleAt(best));
  return keeps && scaleAt(previous) * 1.2 > scaleAt(best) ? previous : best;
}

function routeLines(lines: ArchitectureLine[], labels: string[], tiles: Tile[]): Wire[] {
  if (lines.length === 0) return [];
  const router = new Router(tiles, enclose(tiles));
  const tileOf = new Map(tiles.map((tile) => [tile.index, tile]));
  const bundles = new Map<string, number>();
  const wires = lines.map((line, index): Wire => {
    // Lines with one meaning share a trunk: from a load balancer to its servers, or from servers to their database.
    const key = line.part === "reference" ? `${line.to}` : `${line.from} ${labels[index]}`;
    const bundle = entry(bundles, key, () => bundles.size + 1);
    const corners = router.route(tileOf.get(line.from) as Tile, tileOf.get(line.to) as Tile, bundle);
    const [before, end] = corners.slice(-2) as [Point, Point];
    const angle = Math.round((Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI);
    return { index, line, corners, path: roundedPath(corners, 6), tip: { ...end, angle } };
  });
  placeLabels(wires, labels, tiles);
  return wires;
}

const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** Puts each label where it covers least, near the start of its line. Lines that share a trunk share the label on it. */
function placeLabels(wires: Wire[], labels: string[], tiles: Tile[]): void {
  const taken = tiles.map((tile) =>
    grown(tile.item.shape === "card" ? tile : textArea(tile), tile.item.shape === "card" ? 3 : 6),
  );
  const tips = wires.map(({ tip }) => grown({ ...tip, width: 0, height: 0 }, 9));
  const spots = new Map(wires.map((wire) => [wire, spotsAlong(wire.corners)]));
  const passing = new Map<string, Wire[]>();
  for (const [wire, along] of spots) for (const { x, y } of along) entry(passing, `${x} ${y}`, () => []).push(wire);
  const labelled = new Set<Wire>();
  for (const wire of wires) {
    const text = labels[wire.index];
    if (!text || labelled.has(wire)) continue;
    const size = labelSize(text);
    const along = spots.get(wire) ?? [];
    const around = grown(enclose(along.map((spot) => ({ ...spot, width: 0, height: 0 }))), size.width);
    const near = [...taken, ...tips].filter((box) => overlap(box, around) > 0);
    const options = along.map(({ x, y }, i) => {
      const box = { x: x - size.width / 2, y: y - size.height / 2, ...size };
      const sharers = (passing.get(`${x} ${y}`) ?? []).filter(({ index }) => labels[index] === text);
      const cost =
        sum(near, (other) => overlap(box, other)) + Math.abs(i - Math.min(along.length / 2, 6)) - 30 * sharers.length;
      return { box, sharers, cost };
    });
    const { box, sharers } = options.reduce((best, next) => (next.cost < best.cost ? next : best));
    wire.label = { ...box, text };
    taken.push(grown(box, 2));
    for (const sharer of sharers) labelled.add(sharer);
  }
}

/** Points along a way, half a step of the grid apart. */
function spotsAlong(corners: Point[]): Point[] {
  return corners.slice(1).flatMap((end, i) => {
    const start = corners[i] as Point;
    const count = Math.max(1, Math.round(Math.hypot(end.x - start.x, end.y - start.y) / (GRID / 2)));
    return Array.from({ length: count }, (_, step) => ({
      x: start.x + ((end.x - start.x) * step) / count,
      y: start.y + ((end.y - start.y) * step) / count,
    }));
  });
}
