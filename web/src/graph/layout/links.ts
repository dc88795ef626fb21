// Decides which arrows are drawn for a connection. A few edges between instances get an arrow each; many share one.

import { entry, groupBy, sum } from "../collections";
import { type Connection, type EdgePart, indexLabel, type Kind, type Model, type Unit } from "../model";
import type { Cell, Figure } from "./figure";

const MAX_BETWEEN_UNITS = 12;
const MAX_PER_INSTANCE = 3;
const MAX_INSIDE_BLOCK = 24;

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

const pairCount = (parts: EdgePart[]) => sum(parts, ({ sources, targets }) => sources.length * targets.length);
const unique = <T>(items: T[]) => [...new Set(items)];

export function linksOf(
  connection: Connection,
  figures: Map<Unit, Figure>,
  cells: Map<string, Cell>,
  model: Model,
): Link[] {
  const link = (parts: EdgePart[], stage?: number): Link => {
    const sources = unique(parts.flatMap((part) => part.sources));
    const targets = unique(parts.flatMap((part) => part.targets));
    const end = (unit: Unit, names: string[], stage?: number): End => {
      const lone = names.length === 1 && stage === undefined;
      return { unit, names, stage, cell: lone ? cells.get(names[0] ?? "") : undefined };
    };
    const [source, target] = [
      end(connection.source, sources, stage && stage - 1),
      end(connection.target, targets, stage),
    ];
    const pairs = pairCount(parts);
    const paired = pairs === sources.length && pairs === targets.length;
    const pattern = pairs >= sources.length * targets.length ? "all" : paired ? "paired" : "some";
    const cyclic = connection.kind !== "signal" && parts.some((part) => inCycle(part, model));
    const edges = unique(parts.map(({ edge }) => edge));
    return { source, target, kind: connection.kind, edges, pattern, cyclic, label: labelOf(source, target, pattern) };
  };
  const whole = link(connection.parts);

  if (connection.source !== connection.target) {
    // An end is taken apart where its instances are drawn, unless they all fare alike.
    const apart = ({ unit, names }: End) =>
      !!figures.get(unit)?.arrangement && !(whole.pattern === "all" && names.length === unit.members.length);
    const pieces = split(connection.parts, apart(whole.source), apart(whole.target), MAX_BETWEEN_UNITS);
    return pieces && pieces.length > 1 ? pieces.map((piece) => link(piece)) : [whole];
  }
  const arrangement = figures.get(connection.source)?.arrangement;
  // On a folded group, a loop would read as a cycle: it is drawn only for one.
  if (!arrangement) return whole.cyclic || !connection.source.counted ? [{ ...whole, label: undefined }] : [];
  const each = (parts: EdgePart[], most: number) => split(parts, true, true, most)?.map((piece) => link(piece));
  const most = Math.max(MAX_INSIDE_BLOCK, MAX_PER_INSTANCE * connection.source.members.length);
  const singly = arrangement === "columns" && each(connection.parts, most);
  if (singly) return singly;

  const stageOf = (name: string) => cells.get(name)?.stage ?? 0;
  const byTarget = connection.parts.flatMap((part) =>
    [...groupBy(part.targets, stageOf)].map(([stage, targets]) => ({ ...part, targets, stage })),
  );
  return [...groupBy(byTarget, ({ stage }) => stage)].flatMap(([stage, parts]) => {
    if (stage > 0) {
      const between = link(parts, stage);
      return arrangement === "columns" ? { ...between, label: undefined } : between;
    }
    // Only a cycle puts a wait inside the first wave.
    const all = link(parts);
    const loop = { ...all, label: undefined, source: { ...all.source, cell: undefined } };
    return each(parts, MAX_INSIDE_BLOCK) ?? [loop];
  });
}

function inCycle({ sources, targets }: EdgePart, { cyclic }: Model): boolean {
  return targets.some((target) => [...(cyclic.get(target) ?? [])].some((source) => sources.includes(source)));
}

/** The parts, regrouped by single sources, single targets or both; undefined if that makes more than `most`. */
function split(parts: EdgePart[], bySource: boolean, byTarget: boolean, most: number): EdgePart[][] | undefined {
  const pieces = new Map<string, EdgePart[]>();
  const singly = (names: string[], apart: boolean) => (apart ? names.map((name) => [name]) : [names]);
  for (const part of parts) {
    for (const sources of singly(part.sources, bySource)) {
      for (const targets of singly(part.targets, byTarget)) {
        const key = JSON.stringify([bySource && sources, byTarget && targets]);
        entry(pieces, key, () => []).push({ edge: part.edge, sources, targets });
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
    return names.length === 1
      ? indexLabel({ name: names[0] ?? "", group: unit.name })
      : `${names.length}/${unit.members.length}`;
  });
  return parts.join(" → ") || undefined;
}
