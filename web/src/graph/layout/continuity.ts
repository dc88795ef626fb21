import type { Unit } from "../model";
import type { Box, Size } from "./geometry";
import { arcKey, type Placement, place } from "./place";
import type { Arc } from "./rows";

/** Remembers the last picture, so that the next one stays like it while someone types. */
export class Continuity {
  #keys = new Map<string, number>();
  #nextKey = 0;
  #generation = 0;
  /** The last topology that was not in the middle of a rename. */
  #settled: { ids: string[]; arcs: Map<string, Arc> } = { ids: [], arcs: new Map() };
  #last: { signature: string; placement: Placement } | undefined;
  /** By key, where each unit last was. */
  #boxes = new Map<number | undefined, Box | undefined>();

  /** Gives each unit's id a key. A unit that stands where a vanished one stood is that one, renamed. */
  identify(units: Unit[]): { keys: ReadonlyMap<string, number>; generation: number } {
    const before = [...this.#keys];
    const ids = new Set(units.map(({ id }) => id));
    const kept = before.filter(([id]) => ids.has(id)).length;
    const isRename = before.length === ids.size && kept === ids.size - 1;
    if (!isRename && kept * 2 < Math.max(before.length, ids.size)) {
      this.#generation++;
      this.#boxes.clear();
    }
    const vanished = isRename ? before.find(([id]) => !ids.has(id))?.[1] : undefined;
    this.#keys = new Map([...ids].map((id) => [id, this.#keys.get(id) ?? vanished ?? this.#nextKey++]));
    return { keys: this.#keys, generation: this.#generation };
  }

  /** Lays out again only if sizes or arcs have changed. Call `identify` first. */
  place(units: Unit[], sizes: Size[], arcs: Arc[], room: number): Placement {
    const ids = units.map(({ id }) => id);
    const current = new Map(arcs.map((arc) => [arcKey(arc), arc]));
    if (!this.#isMidRename(ids, current)) this.#settled = { ids, arcs: current };
    const held = this.#settled.arcs;
    const signature = `${room}|${sizes.map(({ width, height }) => [width, height])}|${[...held.keys()]}`;
    const keys = ids.map((id) => this.#keys.get(id));
    if (this.#last?.signature !== signature) {
      const before = keys.map((key) => this.#boxes.get(key));
      this.#last = { signature, placement: place(sizes, [...held.values()], room, before) };
    }
    const { placement } = this.#last;
    this.#boxes = new Map(keys.map((key, i) => [key, placement.boxes[i]]));
    return placement;
  }

  /** A renamed resource loses its edges until the references to it are renamed too. They still hold its place. */
  #isMidRename(ids: string[], arcs: Map<string, Arc>): boolean {
    const settled = this.#settled;
    const renamed = ids.flatMap((id, i) => (id === settled.ids[i] ? [] : i));
    if (ids.length !== settled.ids.length || renamed.length !== 1) return false;
    const lost = [...settled.arcs].filter(([key]) => !arcs.has(key));
    const nothingNew = arcs.size + lost.length === settled.arcs.size;
    return nothingNew && lost.length > 0 && lost.every(([, { source }]) => source === renamed[0]);
  }
}
