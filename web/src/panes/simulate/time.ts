import { clamp } from "../../graph/collections";

/** A gap between events is drawn to scale up to this many typical gaps, and squeezed beyond. */
const LONGEST_TRUE = 4;
/** No gap is drawn shorter than this part of a typical one. */
const SHORTEST = 0.3;

/**
 * Maps simulated seconds to a position from 0 to 1, for the timeline, the slider and playback alike. Long idle
 * stretches are squeezed, so that a ten-minute wait neither flattens the other bars nor takes ten minutes to watch.
 */
export class TimeScale {
  /** The times at which something happens, from 0. */
  readonly instants: number[];
  /** The length of the whole, in typical gaps. */
  readonly beats: number;
  readonly squeezed: [from: number, to: number][] = [];
  readonly #positions: number[];

  /** `times` is in order. */
  constructor(times: number[]) {
    this.instants = [...new Set([0, ...times])];
    const gaps = this.instants.slice(1).map((time, i) => [this.instants[i] as number, time] as const);
    const lengths = gaps.map(([from, to]) => to - from).sort((a, b) => a - b);
    // The lower quartile, since waits may outnumber the short steps between them.
    const typical = Math.max(1, lengths[Math.floor((lengths.length - 1) / 4)] ?? 1);
    let beats = 0;
    const ends = gaps.map(([from, to]) => {
      const size = (to - from) / typical;
      if (size > 2 * LONGEST_TRUE) this.squeezed.push([from, to]);
      beats += size > LONGEST_TRUE ? LONGEST_TRUE + Math.log10(size / LONGEST_TRUE) : Math.max(size, SHORTEST);
      return beats;
    });
    this.beats = beats;
    this.#positions = [0, ...ends.map((end) => end / beats)];
  }

  get end(): number {
    return this.instants.at(-1) as number;
  }

  position(time: number): number {
    return interpolate(time, this.instants, this.#positions);
  }

  time(position: number): number {
    return interpolate(position, this.#positions, this.instants);
  }
}

/** How many of the ordered values are at most `limit`. */
export function countUpTo(values: number[], limit: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((values[middle] as number) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

function interpolate(x: number, xs: number[], ys: number[]): number {
  const i = clamp(countUpTo(xs, x), 1, xs.length);
  const [x0 = 0, x1] = xs.slice(i - 1, i + 1);
  const [y0 = 0, y1 = 0] = ys.slice(i - 1, i + 1);
  return x1 === undefined ? y0 : y0 + (Math.max(0, x - x0) / (x1 - x0)) * (y1 - y0);
}

export const percent = (position: number) => `${(position * 100).toFixed(3)}%`;
