import { groupBy } from "./collections";

export type Tone = "neutral" | "active" | "success" | "warning" | "danger";

/** What a pane has to say about a node: its status in a simulation, or its fate in a plan. */
export interface Mark {
  tone: Tone;
  /** An SVG path on a 16 × 16 grid, as for `Icon`. */
  icon: string;
  /** A word or two in the reader's language. It replaces the type on the node. */
  label: string;
}

export type Marks = ReadonlyMap<string, Mark>;

export interface Tally extends Mark {
  count: number;
}

const BY_URGENCY: Tone[] = ["danger", "active", "warning", "success", "neutral"];

/** How many of the nodes have each mark, the most urgent first. */
export function tally(nodes: readonly { name: string }[], marks: Marks | undefined): Tally[] {
  const present = nodes.flatMap(({ name }) => marks?.get(name) ?? []);
  return [...groupBy(present, ({ tone, label }) => `${tone} ${label}`).values()]
    .map((same) => ({ ...(same[0] as Mark), count: same.length }))
    .sort((a, b) => BY_URGENCY.indexOf(a.tone) - BY_URGENCY.indexOf(b.tone));
}
