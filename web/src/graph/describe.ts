// Nodes and arrows in words, for tooltips and screen readers.

import type { GraphNode } from "../engine/types";
import type { End, Link } from "./layout/links";
import type { Tally } from "./marks";
import type { Words } from "./messages";
import type { Flag } from "./model";
import { printable } from "./text";

/** One node, or with `isGroup` the instances of the counted resource `name`. */
export function describeNodes(
  { name, nodes, flags, isGroup }: { name: string; nodes: GraphNode[]; flags: Flag[]; isGroup: boolean },
  tallies: Tally[],
  words: Words,
): string {
  const waves = nodes.flatMap(({ wave }) => wave ?? []);
  const [first, last] = [Math.min(...waves), Math.max(...waves)];
  const parts = [
    name,
    isGroup && words.instances(nodes.length),
    nodes[0]?.type,
    waves.length > 0 && (first === last ? words.wave(first) : words.waves(first, last)),
    ...flags.map((flag) => words.reasons[flag](nodes[0]?.condition ?? "")),
    ...tallies.map(({ count, label }) => (isGroup ? `${count} ${label}` : label)),
  ];
  return printable(parts.filter(Boolean).join(words.separator));
}

export function describeLink({ source, target, kind, pattern, cyclic }: Link, words: Words): string {
  const nameOf = ({ unit, names }: End) => {
    if (names.length === 1) return names[0] ?? "";
    return names.length === unit.members.length ? `${unit.name} ×${names.length}` : words.some(names.length, unit.name);
  };
  const parts = [
    (kind === "signal" ? words.signals : words.waitsFor)(nameOf(target), nameOf(source)),
    kind !== "signal" && source.names.length > 1 && target.names.length > 1 && words.patterns[pattern],
    words.kinds[kind],
    cyclic && words.reasons.cycle(),
  ];
  return printable(parts.filter(Boolean).join(words.separator));
}
