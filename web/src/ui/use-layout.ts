import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { useMeasure } from "./use-measure";

/** Where a pane's graph goes: beside its other views, stacked with them, or, with room for neither, in a tab. */
export type Layout = "beside" | "stacked" | "tabs";

const WIDTH_FOR_BESIDE_EM = 56;

export function useLayout(pane: RefObject<HTMLElement | null>, heightForStackedEm: number): Layout {
  const [layout, setLayout] = useState<Layout>("tabs");
  useMeasure(pane, (box) => {
    const em = Number.parseFloat(getComputedStyle(box).fontSize);
    if (box.offsetWidth > WIDTH_FOR_BESIDE_EM * em) setLayout("beside");
    else if (box.offsetWidth > 0) setLayout(box.offsetHeight >= heightForStackedEm * em ? "stacked" : "tabs");
  });
  return layout;
}
