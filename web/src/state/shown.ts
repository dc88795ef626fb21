import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Whether an element takes up room. A pane behind another tab stays mounted, and can rest while this is false. */
export function useShown(element: RefObject<HTMLElement | null>): ReadonlySignal<boolean> {
  const shown = useSignal(false);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = () => {
      shown.value = box.offsetWidth > 0;
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return shown;
}
