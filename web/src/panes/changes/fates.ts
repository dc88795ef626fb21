// What a plan does to each resource, arranged for the list and the graph.

import type { Change, ChangeDetail, Graph } from "../../engine/types";
import { groupBy } from "../../graph/collections";
import type { Mark, Marks } from "../../graph/marks";
import type { Words } from "./messages";

/** The most drastic first. */
export const FATES = ["remove", "replace", "mayReplace", "modify", "add"] as const;
export type Fate = (typeof FATES)[number];

export const LOOKS: Record<Fate, Omit<Mark, "label">> = {
  remove: { tone: "danger", icon: "M3.5 8h9" },
  replace: { tone: "danger", icon: "M2.5 5.5h11L11 3M13.5 10.5h-11L5 13" },
  mayReplace: { tone: "warning", icon: "M2.5 5.5h11L11 3M13.5 10.5h-11L5 13" },
  modify: { tone: "active", icon: "M2.5 9c1.5-3.5 3.5-3.5 5.5-1s4 2.5 5.5-1" },
  add: { tone: "success", icon: "M8 3.5v9M3.5 8h9" },
};

export function fateOf({ action, replacement }: Change): Fate {
  if (action !== "Modify") return action === "Add" ? "add" : "remove";
  return replacement === "True" ? "replace" : replacement === "Conditional" ? "mayReplace" : "modify";
}

/** One change, or the same change to several instances of one resource. */
export interface Entry {
  /** Such as "Disk" or "Job[0, 3–9]". */
  title: string;
  resources: string[];
  change: Change;
  fate: Fate;
}

const INSTANCE = /^(.*)\[(\d+)\]$/s;

export function entriesOf(changes: Change[]): Entry[] {
  const alike = groupBy(changes, ({ resource, ...rest }) => JSON.stringify([resource.replace(INSTANCE, "$1[]"), rest]));
  return [...alike.values()]
    .map((same) => {
      const change = same[0] as Change;
      const resources = same.map(({ resource }) => resource);
      const indexes = resources.map((name) => Number(INSTANCE.exec(name)?.[2]));
      const title =
        same.length > 1 ? `${change.resource.replace(INSTANCE, "$1")}[${ranges(indexes)}]` : change.resource;
      return { title, resources, change, fate: fateOf(change) };
    })
    .sort((a, b) => FATES.indexOf(a.fate) - FATES.indexOf(b.fate));
}

function ranges(numbers: number[]): string {
  const runs = groupBy(numbers.toSorted((a, b) => a - b).entries(), ([place, number]) => number - place);
  return [...runs.values()].map((run) => [...new Set([run[0]?.[1], run.at(-1)?.[1]])].join("–")).join(", ");
}

/** The new graph, with the resources that go and the old edges that tied them in. */
export function withRemoved(after: Graph, before: Graph, changes: Change[]): Graph {
  const present = new Set(after.nodes.map(({ name }) => name));
  const removed = new Set(changes.filter(({ action }) => action === "Remove").map(({ resource }) => resource));
  const gone = before.nodes.filter(({ name }) => removed.has(name) && !present.has(name));
  if (gone.length === 0) return after;
  const isGone = (name: string) => removed.has(name) && !present.has(name);
  const stays = (name: string) => present.has(name);
  const edges = before.edges
    .flatMap(({ from, to, kind }) => [
      { kind, from: from.filter(isGone), to: to.filter((name) => isGone(name) || stays(name)) },
      { kind, from: from.filter(stays), to: to.filter(isGone) },
    ])
    .filter(({ from, to }) => from.length > 0 && to.length > 0);
  return { nodes: [...after.nodes, ...gone], edges: [...after.edges, ...edges], cycles: after.cycles };
}

export function marksOf(changes: Change[], words: Words): Marks {
  return new Map(
    changes.map((change) => {
      const fate = fateOf(change);
      return [change.resource, { ...LOOKS[fate], label: words.marks[fate] }];
    }),
  );
}

/** What becomes of the resource, where that needs saying. */
export function upshotOf(change: Change, words: Words): string {
  const fate = fateOf(change);
  return change.retained ? words.retained[fate === "remove" ? "remove" : "replace"] : words.upshots[fate];
}

export function subjectOf({ name, attribute }: ChangeDetail): string | undefined {
  return name ?? (attribute === "Properties" ? undefined : attribute);
}

/** Why it changes, and what that takes. */
export function explain(detail: ChangeDetail, words: Words): string {
  const { changeSource, causingEntity = "", requiresRecreation, evaluation } = detail;
  const cause = words.causes[changeSource](causingEntity);
  if (!subjectOf(detail)) return cause;
  const isOpen = requiresRecreation === "Always" && evaluation === "Dynamic";
  return words.sentences(cause, isOpen ? words.replacesIfChanged : words.recreation[requiresRecreation]);
}
