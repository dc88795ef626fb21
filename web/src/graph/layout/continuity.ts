import type { Unit } from "../model";
import type { Figure } from "./figure";
import type { Size } from "./geometry";
import { arcKey, type Ordering, orderRows, type Placement, place } from "./place";
import type { Arc } from "./rows";

interface Picture {
  topology: string;
  sizes: string;
  pane: Size;
  ordering: Ordering;
  placement: Placement;
  /** By key. */
  boxes: Map<number | undefined, Placement["boxes"][number] | undefined>;
}

/** Remembers the last picture, so that the next one stays like it while someone types. */
export class Continuity {
  #keys = new Map<string, number>();
  #nextKey = 0;
  #generation = 0;
  /** The last topology that was not in the middle of a rename. */
  #stable: { ids: string[]; arcs: Map<string, Arc> } = { ids: [], arcs: new Map() };
  #last: Picture | undefined;

  /** Gives each unit's id a key. A unit that is where a vanished one was is that one, renamed. */
  identify(units: Unit[]): { keys: ReadonlyMap<string, number>; generation: number } {
    // A typo in "Resources" empties the graph for a moment.
    if (units.length === 0) return { keys: this.#keys, generation: this.#generation };
    const before = [...this.#keys];
    const ids = new Set(units.map(({ id }) => id));
    const kept = before.filter(([id]) => ids.has(id)).length;
    const isRename = before.length === ids.size && kept === ids.size - 1;
    if (!isRename && kept * 2 < Math.max(before.length, ids.size)) {
      this.#generation++;
      this.#last = undefined;
    }
    const vanished = isRename ? before.find(([id]) => !ids.has(id))?.[1] : undefined;
    this.#keys = new Map([...ids].map((id) => [id, this.#keys.get(id) ?? vanished ?? this.#nextKey++]));
    return { keys: this.#keys, generation: this.#generation };
  }

  /**
   * Orders the units anew only if the topology or an open group has changed: a name that grows
   * merely nudges its neighbours. Call `identify` first.
   */
  place(units: Unit[], figures: Figure[], arcs: Arc[], pane: Size): Placement {
    const ids = units.map(({ id }) => id);
    const keys = ids.map((id) => this.#keys.get(id));
    const current = new Map(arcs.map((arc) => [arcKey(arc), arc]));
    if (!this.#isMidRename(ids, current)) this.#stable = { ids, arcs: current };
    const held = this.#stable.arcs;
    const insides = figures.map(({ cells, stages }) => `${cells.length}/${stages.length}`);
    const topology = `${pane.width}|${keys}|${insides}|${[...held.keys()]}`;
    const sizes = `${figures.map(({ width, height }) => [width, height])}`;
    let last = this.#last;
    if (last?.topology !== topology || last.sizes !== sizes) {
      const before = keys.map((key) => (last?.pane === pane ? last.boxes.get(key) : undefined));
      const ordering =
        last?.topology === topology ? last.ordering : orderRows(figures, [...held.values()], pane, before);
      const placement = place(ordering, figures, pane);
      const boxes = new Map(keys.map((key, i) => [key, placement.boxes[i]]));
      last = { topology, sizes, pane, ordering, placement, boxes };
    }
    this.#last = last;
    return last.placement;
  }

  /** A renamed resource loses its edges until the references to it are renamed too. They still hold its place. */
  #isMidRename(ids: string[], arcs: Map<string, Arc>): boolean {
    const stable = this.#stable;
    const renamed = ids.flatMap((id, i) => (id === stable.ids[i] ? [] : i));
    if (ids.length !== stable.ids.length || renamed.length !== 1) return false;
    const lost = [...stable.arcs].filter(([key]) => !arcs.has(key));
    const nothingNew = arcs.size + lost.length === stable.arcs.size;
    return nothingNew && lost.length > 0 && lost.every(([, { source, weak }]) => weak || source === renamed[0]);
  }
}
