// Questions about paths. Both walk the bundles, never the pairs in them.

import type { Graph, GraphEdge } from "../engine/types";
import { entry } from "./collections";
import type { Connection } from "./model";

function edgesBy(edges: GraphEdge[], end: "from" | "to"): Map<string, GraphEdge[]> {
  const index = new Map<string, GraphEdge[]>();
  for (const edge of edges) for (const name of edge[end]) entry(index, name, () => []).push(edge);
  return index;
}

const waits = (graph: Graph) => graph.edges.filter(({ kind }) => kind !== "signal");

/** The nodes, all that they wait for and all that wait for them, however indirectly. Signals count too. */
export function lineage(graph: Graph, names: readonly string[]): Set<string> {
  const walk = (near: "from" | "to", far: "from" | "to") => {
    const index = edgesBy(graph.edges, near);
    const found = new Set(names);
    const followed = new Set<GraphEdge>();
    for (const name of found) {
      for (const edge of index.get(name) ?? []) {
        if (!followed.has(edge)) for (const next of edge[far]) found.add(next);
        followed.add(edge);
      }
    }
    return found;
  };
  return new Set([...walk("from", "to"), ...walk("to", "from")]);
}

/** Leaves out the waits that a longer path enforces anyway. Those in or behind a cycle stay. */
export function withoutImplied(graph: Graph, connections: Connection[]): Connection[] {
  // Sets of nodes are bit masks.
  const bits = new Map(graph.nodes.map(({ name }, i) => [name, 1n << BigInt(i)]));
  const union = (names: string[], sets: Map<string, bigint>) =>
    names.reduce((all, name) => all | (sets.get(name) ?? 0n), 0n);
  const awaited = edgesBy(waits(graph), "from");
  const reached = new Map<string, bigint>();
  const indirect = new Map<string, bigint>();
  const bundles = new Map<GraphEdge, [ends: bigint, beyond: bigint]>();
  const inOrder = graph.nodes.filter(({ wave }) => wave).sort((a, b) => (a.wave ?? 0) - (b.wave ?? 0));
  for (const { name } of inOrder) {
    let near = 0n;
    let far = 0n;
    for (const edge of awaited.get(name) ?? []) {
      const [ends, beyond] = entry(bundles, edge, () => [union(edge.to, bits), union(edge.to, reached)]);
      near |= ends;
      far |= beyond;
    }
    reached.set(name, near | far);
    indirect.set(name, far);
  }
  return connections.flatMap((connection) => {
    const parts = connection.parts.filter(({ sources, targets }) => {
      const needed = union(sources, bits);
      return connection.kind === "signal" || targets.some((name) => needed & ~(indirect.get(name) ?? 0n));
    });
    return parts.length > 0 ? [{ ...connection, parts }] : [];
  });
}
