// Decides which arrows stand for a tie. A few edges between instances get an arrow each; many share one.

import { entry, groupBy, sum } from "../collections";
import { indexLabel, type Kind, type Model, type Strand, type Tie, type Unit } from "../model";
import type { Cell, Figure } from "./figure";

const MOST_BETWEEN_UNITS = 12;
const MOST_PER_INSTANCE = 3;
const MOST_INSIDE_BLOCK = 24;

/** Where an arrow starts or ends: at a unit, or at one instance or one wave in it. */
export interface End {
  unit: Unit;
  cell?: Cell;
  stage?: number;
  /** The nodes meant. */
  names: string[];
}

export interface Link {
  source: End;
  target: End;
  kind: Kind;
  /** Indexes into `graph.edges`. */
  edges: number[];
  /** Every target waits for every source; each for one of its own; or neither. */
  pattern: "all" | "paired" | "some";
  /** Says what the ends alone do not, such as "150 × 150". */
  label?: string;
  cyclic: boolean;
}

const pairCount = (strands: Strand[]) => sum(strands, ({ sources, targets }) => sources.length * targets.length);
const unique = <T>(items: T[]) => [...new Set(items)];

export function linksOf(tie: Tie, figures: Map<Unit, Figure>, cells: Map<string, Cell>, model: Model): Link[] {
  const link = (strands: Strand[], stage?: number): Link => {
    const sources = unique(strands.flatMap((strand) => strand.sources));
    const targets = unique(strands.flatMap((strand) => strand.targets));
    const end = (unit: Unit, names: string[], stage?: number): End => {
      const lone = names.length === 1 && stage === undefined;
      return { unit, names, stage, cell: lone ? cells.get(names[0] ?? "") : undefined };
    };
    const [source, target] = [end(tie.source, sources, stage && stage - 1), end(tie.target, targets, stage)];
    const pairs = pairCount(strands);
    const paired = pairs === sources.length && pairs === targets.length;
    const pattern = pairs >= sources.length * targets.length ? "all" : paired ? "paired" : "some";
    const cyclic = tie.kind !== "signal" && strands.some((strand) => inCycle(strand, model));
    const edges = unique(strands.map(({ edge }) => edge));
    return { source, target, kind: tie.kind, edges, pattern, cyclic, label: labelOf(source, target, pattern) };
  };
  const whole = link(tie.strands);

  if (tie.source !== tie.target) {
    // An end is taken apart where its instances are drawn, unless they all fare alike.
    const apart = ({ unit, names }: End) =>
      !!figures.get(unit)?.arrangement && !(whole.pattern === "all" && names.length === unit.members.length);
    const pieces = split(tie.strands, apart(whole.source), apart(whole.target), MOST_BETWEEN_UNITS);
    return pieces && pieces.length > 1 ? pieces.map((piece) => link(piece)) : [whole];
  }
  const arrangement = figures.get(tie.source)?.arrangement;
  // On a folded group, a loop would read as a cycle: it is drawn only for one.
  if (!arrangement) return whole.cyclic || !tie.source.counted ? [{ ...whole, label: undefined }] : [];
  const each = (strands: Strand[], most: number) => split(strands, true, true, most)?.map((piece) => link(piece));
  const most = Math.max(MOST_INSIDE_BLOCK, MOST_PER_INSTANCE * tie.source.members.length);
  const singly = arrangement === "columns" && each(tie.strands, most);
  if (singly) return singly;

  const stageOf = (name: string) => cells.get(name)?.stage ?? 0;
  const byTarget = tie.strands.flatMap((strand) =>
    [...groupBy(strand.targets, stageOf)].map(([stage, targets]) => ({ ...strand, targets, stage })),
  );
  return [...groupBy(byTarget, ({ stage }) => stage)].flatMap(([stage, strands]) => {
    if (stage > 0) {
      const between = link(strands, stage);
      return arrangement === "columns" ? { ...between, label: undefined } : between;
    }
    // Only a cycle puts a wait inside the first wave.
    const all = link(strands);
    const loop = { ...all, label: undefined, source: { ...all.source, cell: undefined } };
    return each(strands, MOST_INSIDE_BLOCK) ?? [loop];
  });
}

function inCycle({ sources, targets }: Strand, { cyclic }: Model): boolean {
  return targets.some((target) => [...(cyclic.get(target) ?? [])].some((source) => sources.includes(source)));
}

/** The strands, regrouped by single sources, single targets or both; undefined if that makes more than `most`. */
function split(strands: Strand[], bySource: boolean, byTarget: boolean, most: number): Strand[][] | undefined {
  const pieces = new Map<string, Strand[]>();
  const singly = (names: string[], apart: boolean) => (apart ? names.map((name) => [name]) : [names]);
  for (const strand of strands) {
    for (const sources of singly(strand.sources, bySource)) {
      for (const targets of singly(strand.targets, byTarget)) {
        const key = JSON.stringify([bySource && sources, byTarget && targets]);
        entry(pieces, key, () => []).push({ edge: strand.edge, sources, targets });
        if (pieces.size > most) return undefined;
      }
    }
  }
  return [...pieces.values()];
}

function labelOf(source: End, target: End, pattern: Link["pattern"]): string | undefined {
  if (pattern === "paired") return "1 : 1";
  const counts = [source.names.length, target.names.length];
  if (pattern === "some") return counts.join(" → ");
  if (counts.every((count) => count > 1)) return counts.join(" × ");
  const parts = [source, target].flatMap(({ unit, cell, stage, names }) => {
    if (cell || stage !== undefined || names.length === unit.members.length) return [];
    return names.length === 1 ? indexLabel(names[0] ?? "") : `${names.length}/${unit.members.length}`;
  });
  return parts.join(" → ") || undefined;
}
