import { useMemo } from "preact/hooks";
import type { Graph } from "../engine/types";
import type { Arrow, Scene } from "./layout/scene";
import { touches } from "./stops";

export interface Picked {
  nodes: readonly string[];
  edges: readonly number[];
  still?: boolean;
}

/** What is highlighted in the picture. */
export interface Emphasis {
  selected: ReadonlySet<string>;
  selectedArrows: ReadonlySet<Arrow>;
  /** The arrows of the selection. */
  lit: Arrow[];
  /** The nodes at the ends of the selection's edges. */
  near: ReadonlySet<string>;
  /** During a search, what it finds. */
  found?: ReadonlySet<string>;
}

export function useEmphasis(graph: Graph, scene: Scene, picked: Picked, matches: string[][] | undefined): Emphasis {
  return useMemo(() => {
    const selected = new Set(picked.nodes);
    const edges = new Set(picked.edges);
    const selectedArrows = new Set(scene.arrows.filter((arrow) => arrow.edges.some((edge) => edges.has(edge))));
    // A caret on a reference selects its resource and its edge: the edge is the point.
    const lit = edges.size > 0 ? [...selectedArrows] : scene.arrows.filter((arrow) => touches(arrow, selected));
    const anySelected = (names: string[]) => edges.size === 0 && names.some((name) => selected.has(name));
    const near = graph.edges.flatMap(({ from, to }, i) => [
      ...(edges.has(i) || anySelected(from) ? to : []),
      ...(edges.has(i) || anySelected(to) ? from : []),
    ]);
    return { selected, selectedArrows, lit, near: new Set(near), found: matches && new Set(matches.flat()) };
  }, [scene, picked, matches]);
}
