import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Calls `measure` before the first paint, and again whenever the element's size or one of `inputs` changes. */
export function useMeasure(
  element: RefObject<HTMLElement | null>,
  measure: (box: HTMLElement) => void,
  inputs: unknown[] = [],
): void {
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    measure(box);
    const observer = new ResizeObserver(() => measure(box));
    observer.observe(box);
    return () => observer.disconnect();
  }, inputs);
}
