// What keeps the architecture still while someone types.

import type { Analysis, Architecture } from "../../engine/protocol";

export interface Shown {
  architecture: Architecture;
  /** Changes when another template is opened. */
  subject: string;
}

/** What an architecture was made from. */
interface Origin extends Pick<Analysis, "declarations" | "diagnostics"> {
  text: string;
  isEdit: boolean;
}

interface Version {
  origin: Origin;
  architecture: Architecture;
}

const errorsOf = ({ diagnostics }: Origin) => diagnostics.filter(({ severity }) => severity === "error").length;

export class Steady {
  shown: Shown | undefined;
  #text: string | undefined;
  #subjects = 0;
  /** The last version that was not in the middle of a rename, and what the rename did to its structure. */
  #stable: (Version & { broken?: string }) | undefined;

  /** Shows an architecture at once, unless it is an edit that moves things: that one is returned, to be shown later. */
  offer(answer: Architecture, origin: Origin): Shown | undefined {
    const isNewText = origin.text !== this.#text;
    this.#text = origin.text;
    const before = this.shown;
    const isAnother = !before || (isNewText && !origin.isEdit) || sharesLittle(this.#stable?.origin, origin);
    const architecture = (!isAnother && this.#midRename(answer, origin)) || answer;
    if (architecture === answer) this.#stable = { origin, architecture };
    if (before && JSON.stringify(before.architecture) === JSON.stringify(architecture)) return undefined;
    const next = { architecture, subject: isAnother ? `${++this.#subjects}` : before.subject };
    if (isNewText && !isAnother && structureOf(before.architecture) !== structureOf(architecture)) return next;
    this.shown = next;
    return undefined;
  }

  /** A rename lasts while it causes errors, and until another edit changes the structure. */
  #midRename(answer: Architecture, origin: Origin): Architecture | undefined {
    const stable = this.#stable;
    if (!stable || errorsOf(origin) <= errorsOf(stable.origin)) return undefined;
    stable.broken ??= structureOf(answer);
    return stable.broken === structureOf(answer) ? renamed(stable, origin) : undefined;
  }
}

/** A paste over the whole text is an edit too, but of another template. */
function sharesLittle(before: Origin | undefined, after: Origin): boolean {
  const names = new Set(before?.declarations.map(({ name }) => name));
  const shared = after.declarations.filter(({ name }) => names.has(name)).length;
  return (
    after.declarations.length > 0 &&
    names.size > 0 &&
    (shared + 1) * 2 < Math.max(names.size, after.declarations.length)
  );
}

/** Differs between two architectures whose boxes, cards or lines are not in the same places. */
function structureOf({ items, lines }: Architecture): string {
  return JSON.stringify([items.map(({ parent, tier }) => [parent, tier]), lines.map(({ from, to }) => [from, to])]);
}

/**
 * A renamed VSwitch loses what it holds until the references to it are renamed too. If one name is all that
 * differs from an earlier analysis, this gives the architecture from then, with the new name.
 */
function renamed(earlier: Version, now: Origin): Architecture | undefined {
  const before = earlier.origin.declarations;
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
