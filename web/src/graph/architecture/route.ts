// Finds each line's way between the cards by A* on the grid, with a price on turns, crossings and borders.

import { clamp } from "../collections";
import type { Box, Point } from "../layout/geometry";
import { GRID } from "./figures";
import type { Tile } from "./pack";

/** Right, down, left, up. */
const HEADINGS = [0, 1, 2, 3];
const MARGIN = 3;

/** In steps of the grid. */
const COST = {
  turn: 5,
  crossing: 5,
  overlap: 7,
  alongBorder: 6,
  besideCard: 0.3,
  foreignBox: 2,
  offCentre: 0.7,
  trunk: -0.4,
};

export class Router {
  readonly #columns: number;
  readonly #steps: number[];
  readonly #blocked: Uint8Array;
  /** The innermost box at each point. */
  readonly #boxAt: Int16Array;
  /** These have two entries for each point: for going across, and for going up or down. */
  readonly #surcharge: Float32Array;
  readonly #bundleAt: Int16Array;
  /** These have an entry for each point and heading. */
  readonly #best: Float32Array;
  readonly #cameFrom: Int32Array;
  readonly #parents = new Map<number, number>();

  constructor(tiles: Tile[], bounds: Box) {
    this.#columns = (bounds.x + bounds.width) / GRID + 2 * MARGIN + 1;
    const points = this.#columns * ((bounds.y + bounds.height) / GRID + 2 * MARGIN + 1);
    this.#steps = [1, this.#columns, -1, -this.#columns];
    this.#blocked = new Uint8Array(points).fill(1);
    this.#boxAt = new Int16Array(points).fill(-1);
    this.#surcharge = new Float32Array(2 * points);
    this.#bundleAt = new Int16Array(2 * points);
    this.#best = new Float32Array(4 * points);
    this.#cameFrom = new Int32Array(4 * points);
    for (const point of this.#pointsIn(grown(bounds, (MARGIN - 1) * GRID))) this.#blocked[point] = 0;
    for (const tile of tiles) {
      const isCard = tile.item.shape === "card";
      this.#parents.set(tile.index, tile.item.parent);
      for (const point of this.#pointsIn(isCard ? tile : textArea(tile))) this.#blocked[point] = 1;
      if (!isCard) for (const point of this.#pointsIn(tile)) this.#boxAt[point] = tile.index;
      for (const { point, heading } of this.#ports(isCard ? grown(tile, GRID) : tile, 0)) {
        this.#charge(2 * point + 1 - (heading % 2), isCard ? COST.besideCard : COST.alongBorder);
      }
    }
  }

  /** The corners of the way. Lines of the same `bundle`, a number from 1, may run together. */
  route(from: Tile, to: Tile, bundle: number): Point[] {
    const [best, cameFrom, columns] = [this.#best.fill(Infinity), this.#cameFrom, this.#columns];
    const own = new Set([-1]);
    for (const { item } of [from, to]) for (let i = item.parent; i >= 0; i = this.#parents.get(i) ?? -1) own.add(i);
    const goals = new Map(
      this.#ports(to, 1).map(({ point, heading, cost }) => [4 * point + ((heading + 2) % 4), cost]),
    );
    const [left, top] = [to.x / GRID + MARGIN, to.y / GRID + MARGIN];
    const [right, bottom] = [left + to.width / GRID, top + to.height / GRID];
    const queue = new Queue();
    const reach = (state: number, cost: number, previous: number) => {
      if (Math.fround(cost) >= (best[state] as number)) return;
      [best[state], cameFrom[state]] = [cost, previous];
      const [x, y] = [(state >> 2) % columns, Math.floor((state >> 2) / columns)];
      queue.push(state, cost + Math.abs(x - clamp(x, left, right)) + Math.abs(y - clamp(y, top, bottom)));
    };
    for (const { point, heading, cost } of this.#ports(from, 1)) reach(4 * point + heading, cost, -1);

    const done = new Set<number>();
    for (let state = queue.pop(); state !== undefined; state = queue.pop()) {
      if (goals.has(state)) return this.#keep(state, bundle);
      if (done.has(state)) continue;
      done.add(state);
      for (const heading of HEADINGS) {
        const turns = heading !== (state & 3);
        if (turns && (cameFrom[state] === -1 || heading % 2 === state % 2)) continue;
        const point = (state >> 2) + (this.#steps[heading] as number);
        const arrival = goals.get(4 * point + heading);
        if (arrival === undefined && this.#blocked[point]) continue;
        const lane = 2 * point + (heading % 2);
        const [along, across] = [this.#bundleAt[lane], this.#bundleAt[lane ^ 1]];
        let cost = 1 + (this.#surcharge[lane] as number) + (turns ? COST.turn : 0);
        if (along) cost += along === bundle ? COST.trunk : COST.overlap;
        else if (across && across !== bundle) cost += COST.crossing;
        // An arrowhead needs a straight run before it.
        if (arrival !== undefined) cost += arrival + (turns ? 2 * COST.turn : 0);
        else if (!own.has(this.#boxAt[point] as number)) cost += COST.foreignBox;
        reach(4 * point + heading, (best[state] as number) + cost, state);
      }
    }
    return [from, to].map(({ x, y, width }) => ({ x: x + width / 2, y }));
  }

  /** Marks the way that ends in a state as taken, and gives its corners. */
  #keep(last: number, bundle: number): Point[] {
    const corners: Point[] = [];
    for (let state = last, next = -1; state >= 0; [next, state] = [state, this.#cameFrom[state] as number]) {
      const point = state >> 2;
      this.#bundleAt[2 * point + (state % 2)] = bundle;
      if (next >= 0) this.#bundleAt[2 * point + (next % 2)] = bundle;
      if (next >= 0 && (next & 3) === (state & 3) && this.#cameFrom[state] !== -1) continue;
      corners.unshift({
        x: ((point % this.#columns) - MARGIN) * GRID,
        y: (Math.floor(point / this.#columns) - MARGIN) * GRID,
      });
    }
    return corners;
  }

  #charge(lane: number, cost: number): void {
    this.#surcharge[lane] = (this.#surcharge[lane] ?? 0) + cost;
  }

  #pointAt = (x: number, y: number) => (y / GRID + MARGIN) * this.#columns + x / GRID + MARGIN;

  *#pointsIn({ x, y, width, height }: Box): Iterable<number> {
    for (let down = 0; down <= height; down += GRID) {
      for (let across = 0; across <= width; across += GRID) yield this.#pointAt(x + across, y + down);
    }
  }

  /** The points around a box, `inset` steps away from its corners, each with the heading that leads out. */
  #ports({ x, y, width, height }: Box, inset: number): { point: number; heading: number; cost: number }[] {
    return HEADINGS.flatMap((heading) => {
      const length = (heading % 2 ? width : height) / GRID;
      return Array.from({ length: length + 1 - 2 * inset }, (_, i) => {
        const along = (i + inset) * GRID;
        const point =
          heading % 2
            ? this.#pointAt(x + along, y + (heading === 1 ? height : 0))
            : this.#pointAt(x + (heading === 0 ? width : 0), y + along);
        return { point, heading, cost: (Math.abs(i + inset - length / 2) / length) * 10 * COST.offCentre };
      });
    });
  }
}

/** Where a box's heading is written. */
export function textArea({ x, y, width, figure }: Tile): Box {
  return {
    x: x + GRID,
    y: y + GRID,
    width: Math.min(figure.width, width) - 2 * GRID,
    height: figure.height - 2 * GRID,
  };
}

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** Gives back the state with the lowest priority. Priorities are small, so it keeps a list for each. */
class Queue {
  readonly #buckets: number[][] = [];
  #lowest = Infinity;

  push(state: number, priority: number): void {
    const bucket = Math.round(priority * 4);
    this.#buckets[bucket] ??= [];
    this.#buckets[bucket].push(state);
    this.#lowest = Math.min(this.#lowest, bucket);
  }

  pop(): number | undefined {
    while (this.#lowest < this.#buckets.length && !this.#buckets[this.#lowest]?.length) this.#lowest++;
    return this.#buckets[this.#lowest]?.pop();
  }
}
