// What Mermaid and DOT have in common. Ids are generated, so a name is only ever written inside a label.

import type { Graph, GraphNode } from "../../engine/types";
import { messages } from "../messages";
import { buildModel, type Flag, flagsOf, type Kind } from "../model";
import { printable } from "../text";

export interface OutlineNode {
  id: string;
  lines: string[];
  flags: Flag[];
}

export interface Outline {
  /** `group` is absent for a resource without Count. */
  units: { group?: { id: string; label: string }; nodes: OutlineNode[] }[];
  /** Points where a bundle's lines meet: n + m lines in place of n × m. */
  junctions: string[];
  lines: { source: string; target: string; kind: Kind; cyclic: boolean; toJunction?: true }[];
}

/** With `groupsAsEnds`, a line to or from all instances of a group names the group. */
export function outline(graph: Graph, groupsAsEnds: boolean): Outline {
  const model = buildModel(graph);
  const ids = new Map(graph.nodes.map(({ name }, i) => [name, `n${i}`]));
  const groupIds = new Map(model.units.map((unit, i) => [unit, `g${i}`]));
  const describe = (node: GraphNode): OutlineNode => {
    const flags = flagsOf([node], model);
    const notes = flags.map((flag) => messages.en.flags[flag].toLowerCase()).join(", ");
    const lines = [node.name, node.group === undefined ? node.type : "", notes && `(${notes})`];
    return { id: ids.get(node.name) ?? "", lines: lines.filter(Boolean).map(printable), flags };
  };
  const units = model.units.map((unit) => {
    const label = printable(`${unit.name} ×${unit.members.length} · ${unit.type}`);
    return {
      group: unit.counted ? { id: groupIds.get(unit) ?? "", label } : undefined,
      nodes: unit.members.map(describe),
    };
  });

  const endsOf = (names: string[], opposite: string[]) => {
    const named = new Set(names);
    const facing = new Set(opposite.map((name) => model.unitOf.get(name)));
    const ends = [...new Set(names.map((name) => model.unitOf.get(name)))].flatMap((unit) => {
      const members = unit?.members.filter(({ name }) => named.has(name)) ?? [];
      const whole = unit && members.length > 1 && members.length === unit.members.length && !facing.has(unit);
      return whole && groupsAsEnds ? (groupIds.get(unit) ?? []) : members.flatMap(({ name }) => ids.get(name) ?? []);
    });
    return ends;
  };
  const cyclic = new Set(
    [...model.cyclic].flatMap(([target, sources]) => [...sources].map((name) => `${ids.get(name)} ${ids.get(target)}`)),
  );
  const junctions: string[] = [];
  const lines = graph.edges.flatMap(({ from, to, kind }, i): Outline["lines"] => {
    const [sources, targets] = [endsOf(to, from), endsOf(from, to)];
    const line = (source: string, target: string) => {
      return { source, target, kind, cyclic: kind !== "signal" && cyclic.has(`${source} ${target}`) };
    };
    if (sources.length * targets.length <= sources.length + targets.length + 1) {
      return sources.flatMap((source) => targets.map((target) => line(source, target)));
    }
    const junction = `j${i}`;
    junctions.push(junction);
    const inward = sources.map((source) => ({ ...line(source, junction), toJunction: true as const }));
    return [...inward, ...targets.map((target) => line(junction, target))];
  });
  return { units, junctions, lines };
}
