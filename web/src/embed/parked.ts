// A single-page site throws its elements away and makes new ones when the reader comes back. Their edits wait here,
// in memory only, for the next embed of the same template on the same page.

import type { Work } from "../share/work";

const MOST_PARKED = 100;

export interface Parked {
  key: string;
  work: Work;
}

const parked: Parked[] = [];

export function park(entry: Parked): Parked {
  if (parked.push(entry) > MOST_PARKED) parked.shift();
  return entry;
}

/** Takes out the first entry that passes the test. */
export function unpark(test: (entry: Parked) => boolean): Work | undefined {
  const index = parked.findIndex(test);
  return index < 0 ? undefined : parked.splice(index, 1)[0]?.work;
}
