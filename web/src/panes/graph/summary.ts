import type { Analysis } from "../../engine/protocol";
import { largest } from "../../graph/collections";
import type { messages } from "./messages";

/** "5 of 300 resources, 3 waves". Excluded resources count, as they do towards the limit. */
export function summarise({ graph: { nodes, cycles }, resourceLimit }: Analysis, text: typeof messages.en): string {
  const counts: [number, (count: number) => string][] = [
    [largest(nodes, ({ wave }) => wave ?? 0), text.waves],
    [cycles.length, text.cycles],
    [nodes.filter(({ excluded }) => excluded).length, text.excluded],
    [nodes.filter(({ unexpanded }) => unexpanded).length, text.unexpanded],
  ];
  const notes = counts.filter(([count]) => count > 0).map(([count, phrase]) => phrase(count));
  const total = resourceLimit ? text.resources(nodes.length, resourceLimit) : text.blocks(nodes.length);
  return [total, ...notes].join(text.separator);
}
