import type { Analysis, Span } from "../engine/protocol";

/** The one thing that every pane highlights. Its spans refer to the session's current analysis. */
export interface Selection {
  /** The pane where it was made. The others scroll to it; this one keeps still. */
  origin: "source" | "output" | "graph" | "other";
  /** Graph nodes, by name. */
  nodes: string[];
  /** Indexes into `graph.edges`. */
  edges: number[];
  source: Span[];
  output: Span[];
  /** Where in the source to ask "why", and for which instance. */
  focus?: { offset: number; instance?: string };
}

/** Selects graph nodes: one resource, one instance, or all instances of a counted resource. */
export function selectNodes(analysis: Analysis, nodes: string[], origin: Selection["origin"]): Selection {
  const names = new Set(nodes);
  const declarations = analysis.declarations.filter((declaration) => declaration.nodes.some((n) => names.has(n)));
  const first = declarations[0];
  return {
    origin,
    nodes,
    edges: [],
    source: declarations.map((declaration) => declaration.span),
    output: analysis.nodeOutputs.filter(
      (span, i): span is Span => span !== null && names.has(analysis.graph.nodes[i]?.name ?? ""),
    ),
    focus: first && { offset: first.nameSpan[0], instance: nodes[0] },
  };
}

/** Selects edges, and so the DependsOn entries, calls and placeholders that cause them. */
export function selectEdges(analysis: Analysis, edges: number[], origin: Selection["origin"]): Selection {
  const source = edges.flatMap((edge) => analysis.edgeCauses[edge] ?? []);
  const instance = analysis.graph.edges[edges[0] ?? -1]?.from[0];
  return { origin, nodes: [], edges, source, output: [], focus: source[0] && { offset: source[0][0], instance } };
}
