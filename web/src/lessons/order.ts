import type { Graph } from "../engine/types";

/** What a graph says of the order of creation, however long each resource takes. */
export class Order {
  readonly #direct = new Map<string, string[][]>();
  readonly #awaited = new Map<string, Set<string>>();

  constructor(graph: Graph) {
    for (const { from, to, kind } of graph.edges) {
      if (kind === "signal") continue;
      for (const name of from) this.#direct.set(name, [...(this.#direct.get(name) ?? []), to]);
    }
  }

  /** All that a resource waits for, directly or through others. */
  awaitedBy(name: string): Set<string> {
    const known = this.#awaited.get(name);
    if (known) return known;
    // A set's iterator visits what is added on the way. Instances share their bundles, so each is read once.
    const bundles = new Set(this.#direct.get(name));
    const awaited = new Set<string>();
    for (const bundle of bundles) {
      for (const other of bundle) {
        if (awaited.has(other)) continue;
        awaited.add(other);
        for (const further of this.#direct.get(other) ?? []) bundles.add(further);
      }
    }
    this.#awaited.set(name, awaited);
    return awaited;
  }

  /**
   * The most of these that can be in progress together. By Dilworth's theorem that is the fewest queues which hold
   * them all, and each resource that can be put behind another saves one queue.
   */
  mostAtOnce(names: string[]): number {
    const follower = new Map<string, string>();
    const enqueue = (name: string, tried: Set<string>): boolean =>
      names.some((ahead) => {
        if (tried.has(ahead) || !this.awaitedBy(name).has(ahead)) return false;
        tried.add(ahead);
        const displaced = follower.get(ahead);
        if (displaced !== undefined && !enqueue(displaced, tried)) return false;
        follower.set(ahead, name);
        return true;
      });
    return names.filter((name) => !enqueue(name, new Set())).length;
  }
}
