// Finds each line's way between the cards by A* on the grid, with a price on turns, crossings and borders.

import type { Box, Point } from "../layout/geometry";
import { GRID } from "./figures";
import type { Tile } from "./pack";

/** Right, down, left, up. */
const HEADINGS = [0, 1, 2, 3];
const MARGIN = 3;
const [OPEN, DONE, GOAL] = [0, 1, 2];

/** With more points times lines than this, the search heads straight for its goal, and takes a worse way. */
const THOROUGH_WORK = 300_000;
const HASTY = 3;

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
  readonly #status: Uint8Array;
  /** By a box's index plus one: whether it holds neither end of the line. */
  readonly #foreign: Uint8Array;
  readonly #queue = new Queue();
  /** In steps of the grid. */
  #goal: Box = { x: 0, y: 0, width: 0, height: 0 };
  readonly #haste: number;
  readonly #parents = new Map<number, number>();

  constructor(tiles: Tile[], bounds: Box, lines: number) {
    this.#columns = (bounds.x + bounds.width) / GRID + 2 * MARGIN + 1;
    const points = this.#columns * ((bounds.y + bounds.height) / GRID + 2 * MARGIN + 1);
    this.#steps = [1, this.#columns, -1, -this.#columns];
    this.#blocked = new Uint8Array(points).fill(1);
    this.#boxAt = new Int16Array(points).fill(-1);
    this.#surcharge = new Float32Array(2 * points);
    this.#bundleAt = new Int16Array(2 * points);
    this.#best = new Float32Array(4 * points);
    this.#cameFrom = new Int32Array(4 * points);
    this.#status = new Uint8Array(4 * points);
    this.#foreign = new Uint8Array(tiles.length + 1);
    this.#haste = points * lines > THOROUGH_WORK ? HASTY : 1;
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
    this.#best.fill(Infinity);
    this.#status.fill(OPEN);
    this.#queue.clear();
    this.#foreign.fill(1);
    for (const { item } of [from, to]) {
      for (let i = item.parent; i >= 0; i = this.#parents.get(i) ?? -1) this.#foreign[i + 1] = 0;
    }
    this.#foreign[0] = 0;
    this.#goal = { x: to.x / GRID + MARGIN, y: to.y / GRID + MARGIN, width: to.width / GRID, height: to.height / GRID };
    const arrivals = new Map<number, number>();
    for (const { point, heading, cost } of this.#ports(to, 1)) {
      const state = 4 * point + ((heading + 2) % 4);
      arrivals.set(state, cost);
      this.#status[state] = GOAL;
    }
    for (const { point, heading, cost } of this.#ports(from, 1)) this.#reach(4 * point + heading, cost, -1);
    const last = this.#search(bundle, arrivals);
    return last >= 0 ? this.#keep(last, bundle) : [from, to].map(({ x, y, width }) => ({ x: x + width / 2, y }));
  }

  /** Gives the state in which the goal is reached, or -1. */
  #search(bundle: number, arrivals: Map<number, number>): number {
    for (let state = this.#queue.pop(); state >= 0; state = this.#queue.pop()) {
      if (this.#status[state] === GOAL) return state;
      if (this.#status[state] === DONE) continue;
      this.#status[state] = DONE;
      for (let heading = 0; heading < 4; heading++) {
        const turns = heading !== (state & 3);
        if (turns && (this.#cameFrom[state] === -1 || heading % 2 === state % 2)) continue;
        const point = (state >> 2) + (this.#steps[heading] as number);
        const next = 4 * point + heading;
        const arrives = this.#status[next] === GOAL;
        if (!arrives && (this.#blocked[point] || this.#status[next] === DONE)) continue;
        const lane = 2 * point + (heading % 2);
        const along = this.#bundleAt[lane];
        const across = this.#bundleAt[lane ^ 1];
        let cost = 1 + (this.#surcharge[lane] as number) + (turns ? COST.turn : 0);
        if (along) cost += along === bundle ? COST.trunk : COST.overlap;
        else if (across && across !== bundle) cost += COST.crossing;
        // An arrowhead needs a straight run before it.
        if (arrives) cost += (arrivals.get(next) ?? 0) + (turns ? 2 * COST.turn : 0);
        else if (this.#foreign[(this.#boxAt[point] as number) + 1]) cost += COST.foreignBox;
        this.#reach(next, (this.#best[state] as number) + cost, state);
      }
    }
    return -1;
  }

  #reach(state: number, cost: number, previous: number): void {
    if (!(Math.fround(cost) < (this.#best[state] as number))) return;
    this.#best[state] = cost;
    this.#cameFrom[state] = previous;
    const x = ((state >> 2) % this.#columns) - this.#goal.x;
    const y = Math.floor((state >> 2) / this.#columns) - this.#goal.y;
    const ahead = Math.max(0, -x, x - this.#goal.width) + Math.max(0, -y, y - this.#goal.height);
    this.#queue.push(state, cost + this.#haste * ahead);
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

/** Gives back the state with the lowest priority, or -1. Priorities are small, so it keeps a list for each. */
class Queue {
  readonly #buckets: number[][] = [];
  #lowest = 0;

  clear(): void {
    for (; this.#lowest < this.#buckets.length; this.#lowest++) this.#buckets[this.#lowest]?.splice(0);
  }

  push(state: number, priority: number): void {
    const bucket = Math.round(priority * 2);
    // An array with holes would be far slower.
    while (this.#buckets.length <= bucket) this.#buckets.push([]);
    this.#buckets[bucket]?.push(state);
    this.#lowest = Math.min(this.#lowest, bucket);
  }

  pop(): number {
    for (; this.#lowest < this.#buckets.length; this.#lowest++) {
      const bucket = this.#buckets[this.#lowest] as number[];
      if (bucket.length > 0) return bucket.pop() as number;
    }
    return -1;
  }
}
