import type { RefObject } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useMeasure } from "../ui/use-measure";
import type { Point, Size } from "./layout/geometry";

/** Zero before the first measurement and while the element is hidden. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useMeasure(element, ({ clientWidth: width, clientHeight: height }) =>
    setSize((old) => (old.width === width && old.height === height ? old : { width, height })),
  );
  return size;
}

/** A transition for a smaller move than this would only keep the browser painting while someone types. */
const NUDGE = 24;

/** Whether anything is far from where it was in the last picture. */
export function useMovedFar<T extends Point>(things: readonly T[], keyOf: (thing: T) => number): boolean {
  const last = useRef(new Map<number, Point>());
  return useMemo(() => {
    const before = last.current;
    last.current = new Map(things.map((thing) => [keyOf(thing), thing]));
    return [...last.current].some(([key, now]) => {
      const { x, y } = before.get(key) ?? now;
      return Math.abs(now.x - x) > NUDGE || Math.abs(now.y - y) > NUDGE;
    });
  }, [things]);
}
