import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { useMeasure } from "../ui/use-measure";
import type { Size } from "./layout/geometry";

/** Zero before the first measurement and while the element is hidden. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useMeasure(element, ({ clientWidth: width, clientHeight: height }) =>
    setSize((old) => (old.width === width && old.height === height ? old : { width, height })),
  );
  return size;
}
