import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useMeasure } from "./use-measure";

/** Whether an element takes up room. A pane behind another tab stays mounted, and can rest while this is false. */
export function useShown(element: RefObject<HTMLElement | null>): ReadonlySignal<boolean> {
  const shown = useSignal(false);
  useMeasure(element, (box) => {
    shown.value = box.offsetWidth > 0;
  });
  return shown;
}
