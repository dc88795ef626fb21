import type { Scene } from "./layout/scene";
import type { Words } from "./messages";
import { FLAGS, type Flag, flagsOf, KINDS, type Kind } from "./model";

/** The edge kinds and flags that the scene uses, with their names. */
export function legendOf({ model }: Scene, words: Words): [Kind | Flag, string][] {
  const nodes = model.units.flatMap(({ members }) => members);
  const flags = new Set(nodes.flatMap((node) => flagsOf([node], model)));
  const kinds = new Set(model.connections.map(({ kind }) => kind));
  return [
    ...KINDS.filter((kind) => kinds.has(kind)).map((kind): [Kind, string] => [kind, words.kinds[kind]]),
    ...FLAGS.filter((flag) => flags.has(flag)).map((flag): [Flag, string] => [flag, words.flags[flag]]),
  ];
}
