// Look-ups in `Analysis.spans`, which links each piece of output to the source that made it.

import type { Span } from "../engine/protocol";

export interface Link {
  output: Span;
  source: Span;
  /** How many links enclose it in the output. */
  depth: number;
  /** It encloses other links: a mapping or a list. */
  isParent: boolean;
}

const SIDE = { output: 0, source: 2 } as const;

/** The smallest link whose `side` holds `range`. The scan allocates nothing, as there may be a million links. */
export function linkAt(spans: number[], side: keyof typeof SIDE, [from, to]: Span): Link | undefined {
  const at = (index: number) => spans[index] as number;
  const enclosingEnds: number[] = [];
  let [best, bestSize, bestDepth] = [-1, Number.POSITIVE_INFINITY, 0];
  for (let i = 0; i < spans.length; i += 4) {
    while (enclosingEnds.length > 0 && (enclosingEnds.at(-1) as number) <= at(i)) enclosingEnds.pop();
    const start = at(i + SIDE[side]);
    const stop = at(i + SIDE[side] + 1);
    if (start <= from && to <= stop && stop - start <= bestSize) {
      best = i;
      bestSize = stop - start;
      bestDepth = enclosingEnds.length;
    }
    enclosingEnds.push(at(i + 1));
  }
  if (best < 0) return undefined;
  return {
    output: [at(best), at(best + 1)],
    source: [at(best + 2), at(best + 3)],
    depth: bestDepth,
    isParent: at(best + 4) < at(best + 1),
  };
}

/** Every piece of output that exactly this source made, without those nested in another. */
export function outputsOf(spans: number[], [from, to]: Span): Span[] {
  const outputs: Span[] = [];
  for (let i = 0; i < spans.length; i += 4) {
    if (spans[i + 2] !== from || spans[i + 3] !== to) continue;
    const output = spans.slice(i, i + 2) as Span;
    if (output[0] >= (outputs.at(-1)?.[1] ?? 0)) outputs.push(output);
  }
  return outputs;
}

/** Whether any output comes from text that lies wholly inside a range of the source. */
export function hasSourceIn(spans: number[], [from, to]: Span): boolean {
  for (let i = 0; i < spans.length; i += 4) {
    if ((spans[i + 2] as number) >= from && (spans[i + 3] as number) <= to) return true;
  }
  return false;
}
