// What keeps the architecture still while someone types.

import type { Analysis, Architecture } from "../../engine/protocol";

type Declared = Pick<Analysis, "declarations">;

/** Differs between two architectures whose boxes, cards or lines are not in the same places. */
export function structureOf({ items, lines }: Architecture): string {
  return JSON.stringify([items.map(({ parent, tier }) => [parent, tier]), lines.map(({ from, to }) => [from, to])]);
}

/**
 * A renamed VSwitch loses what it holds until the references to it are renamed too. If one name is all that
 * differs from an earlier analysis, this gives the architecture from then, with the new name.
 */
export function renamed(
  earlier: { analysis: Declared; architecture: Architecture },
  now: Declared,
): Architecture | undefined {
  const before = earlier.analysis.declarations;
  const changed = now.declarations.flatMap((after, i) =>
    after.name === before[i]?.name ? [] : [[before[i], after] as const],
  );
  const [old, current] = changed[0] ?? [];
  if (before.length !== now.declarations.length || changed.length !== 1 || !old || !current) return undefined;
  const names = new Map([
    [old.name, current.name],
    ...old.nodes.map((name, i) => [name, current.nodes[i] ?? name] as const),
  ]);
  const rename = (name: string) => names.get(name) ?? name;
  const withNames = <T extends { nodes: string[] }>(thing: T): T => ({ ...thing, nodes: thing.nodes.map(rename) });
  const { items, lines } = earlier.architecture;
  return {
    ...earlier.architecture,
    items: items.map((item) => ({
      ...withNames(item),
      name: item.nodes.length > 0 ? rename(item.name) : item.name,
      badges: item.badges.map(withNames),
    })),
    lines: lines.map(withNames),
  };
}
