import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Emphasis, Picked } from "./emphasis";
import { enclose } from "./layout/geometry";
import type { Scene } from "./layout/scene";
import type { Unit } from "./model";
import { stopsOf } from "./stops";
import type { Viewport } from "./viewport";

interface RevealOptions {
  picked: Picked;
  scene: Scene;
  emphasis: Emphasis;
  viewport: RefObject<Viewport | null>;
  open(units: Unit[]): void;
  leaveFocus(): void;
}

/** A selection that is about to be made in this view. */
interface Own extends Picked {
  /** It comes from a search, and so needs revealing all the more. */
  sought?: boolean;
}

/**
 * Brings each new selection into view, unless it was made by pointing at it.
 * Tell the returned function of each selection that the view itself makes.
 */
export function useReveal({ picked, scene, emphasis, viewport, open, leaveFocus }: RevealOptions): (own: Own) => void {
  const [own, setOwn] = useState<Own>();
  const done = useRef<{ picked?: Picked; own?: Own }>({});
  // This can take several passes: first leave the focus or open a group, then move.
  useLayoutEffect(() => {
    const isOwn = own !== done.current.own && `${own?.nodes}|${own?.edges}` === `${picked.nodes}|${picked.edges}`;
    const wanted = isOwn ? own?.sought : picked !== done.current.picked && !picked.still;
    if (wanted) {
      const { selected, selectedArrows } = emphasis;
      const isSelected = ({ name }: { name: string }) => selected.has(name);
      const units = new Set(picked.nodes.flatMap((name) => scene.model.unitOf.get(name) ?? []));
      const shapes = scene.shapes.filter(({ unit }) => units.has(unit));
      const shut = shapes.filter(({ unit, arrangement }) => !arrangement && !unit.members.every(isSelected));
      if (shapes.length < units.size) return leaveFocus();
      if (shut.length > 0) return open(shut.map(({ unit }) => unit));
      const stops = stopsOf(scene).filter(({ nodes }) => nodes.every(isSelected));
      const boxes = [...stops.map(({ box }) => box), ...[...selectedArrows].map(({ bounds }) => bounds)];
      if (boxes.length > 0) viewport.current?.reveal(enclose(boxes), isOwn);
    }
    done.current = { picked, own: isOwn ? own : done.current.own };
  }, [picked, scene, own]);
  return setOwn;
}
