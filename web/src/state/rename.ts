import type { Session } from "./session";

export interface Renaming {
  from: string;
  to: string;
}

/** The name that an override's key begins with. An index, an attribute or a path into a nested stack may follow. */
export const ownerOf = (key: string) => key.replace(/[.[/].*/s, "");

/**
 * Moves what the user entered for a parameter or a resource to its new name. The two names are swapped, so a value
 * left over under the new one is not lost, and the same call undoes it.
 */
export function carryValues(session: Session, renaming: Renaming): void {
  const { from, to } = renaming;
  const swap = (name: string) => (name === from ? to : name === to ? from : name);
  const swapStart = (key: string) => swap(ownerOf(key)) + key.slice(ownerOf(key).length);
  const moved = <T>(values: Record<string, T>, move: (key: string) => string) =>
    Object.keys(values).some((key) => move(key) !== key)
      ? Object.fromEntries(Object.entries(values).map(([key, value]) => [move(key), value]))
      : values;
  session.renamed.value = renaming;
  session.parameters.value = moved(session.parameters.peek(), swap);
  session.overrides.value = moved(session.overrides.peek(), swapStart);
  session.withheld.value = session.withheld.peek().map(swap);
  const loaded = session.variants.loaded.peek();
  session.variants.loaded.value = loaded && {
    values: moved(loaded.values, swap),
    before: moved(loaded.before, swap),
    after: moved(loaded.after, swap),
  };
  const focus = session.graphFocus.peek();
  session.graphFocus.value = focus && swapStart(focus);
}
