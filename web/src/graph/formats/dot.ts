import type { Graph } from "../../engine/types";
import type { Flag, Kind } from "../model";
import { type OutlineNode, outline } from "./outline";

const RED = 'color="#b9232c"';

const STROKES: Record<Kind, string[]> = {
  dependsOn: ["penwidth=2"],
  reference: ["arrowhead=vee"],
  signal: ["style=dashed", "arrowhead=odiamond"],
};

const BORDERS: Partial<Record<Flag, string>> = {
  cycle: RED,
  excluded: 'style="rounded,dotted", fontcolor="gray40"',
  undecided: 'style="rounded,dashed"',
};

/** Graphviz reads backslashes and entities in a label, and refuses one that is very wide. */
export function dotLabel(lines: string[]): string {
  const pieces = lines.flatMap((line) => line.match(/.{1,120}/gu) ?? []);
  return `label="${pieces.map((piece) => piece.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")).join("\\n")}"`;
}

/** A Graphviz digraph. Thick arrows are DependsOn, thin ones references, dashed ones signals. */
export function toDot(graph: Graph): string {
  const { units, junctions, lines } = outline(graph, false);
  const declare = ({ id, lines, flags }: OutlineNode) =>
    `${id} [${[dotLabel(lines), ...flags.flatMap((flag) => BORDERS[flag] ?? [])].join(", ")}];`;
  const text = [
    'graph [fontname="Helvetica", fontsize=11, style=rounded, color="gray60"];',
    'node [fontname="Helvetica", fontsize=11, shape=box, style=rounded];',
    ...units.flatMap(({ group, nodes }) => {
      if (!group) return nodes.map(declare);
      const inside = [`${dotLabel([group.label])};`, ...nodes.map(declare)];
      return [`subgraph cluster_${group.id} {`, ...inside.map((line) => `  ${line}`), "}"];
    }),
    ...junctions.map((id) => `${id} [shape=point, style=filled];`),
    ...lines.map(({ source, target, kind, cyclic, toJunction }) => {
      const attributes = [...STROKES[kind], ...(cyclic ? [RED] : []), ...(toJunction ? ["dir=none"] : [])];
      return `${source} -> ${target} [${attributes.join(", ")}];`;
    }),
  ];
  return `digraph resources {\n${text.map((line) => `  ${line}\n`).join("")}}\n`;
}
