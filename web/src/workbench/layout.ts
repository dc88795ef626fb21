import { useSignal, useSignalEffect } from "@preact/signals";
import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { useSession } from "../state/context";
import type { PaneName } from "../state/session";
import { useMeasure } from "../ui/use-measure";

/** Panes that take turns under tabs, and one that sits beneath them. */
export interface Column {
  key: string;
  tabs: PaneName[];
  under?: PaneName;
}

const COLUMNS: Column[] = [
  { key: "input", tabs: ["source"], under: "parameters" },
  { key: "result", tabs: ["output"], under: "why" },
  { key: "stack", tabs: ["graph", "simulate", "changes"] },
];

/** For a place with room for two columns but not three. */
const TWO_COLUMNS: Column[] = [
  { key: "input", tabs: ["source"], under: "parameters" },
  { key: "result", tabs: ["output", "graph", "simulate", "changes"], under: "why" },
];

/** The least width of a column, in em, before columns give way to tabs. */
const COLUMN_EM = 22;

export function columnsOf(panes: readonly PaneName[], twoColumns = false): Column[] {
  const isCrowded = twoColumns && columnsOf(panes).length > 2;
  return (isCrowded ? TWO_COLUMNS : COLUMNS).flatMap(({ key, ...column }) => {
    const tabs = column.tabs.filter((pane) => panes.includes(pane));
    const under = panes.find((pane) => pane === column.under);
    if (tabs.length > 0) return [{ key, tabs, under }];
    return under ? [{ key, tabs: [under] }] : [];
  });
}

/** Whether the element is too narrow for that many columns. */
export function useNarrow(element: RefObject<HTMLElement | null>, columns: number): boolean {
  const [narrow, setNarrow] = useState<boolean>(false);
  const measure = (box: HTMLElement) => {
    const em = Number.parseFloat(getComputedStyle(box).fontSize);
    if (box.offsetWidth > 0) setNarrow(columns > 1 && box.offsetWidth < columns * COLUMN_EM * em);
  };
  useMeasure(element, measure, [columns]);
  return narrow;
}

/** Which tabs are in front, and which columns and lower panes are folded away or enlarged. */
export function useLayout() {
  const session = useSession();
  const recent = useSignal<PaneName[]>([]);
  const folded = useSignal<string[]>([]);
  const enlarged = useSignal<PaneName[]>([]);
  useSignalEffect(() => {
    const pane = session.revealed.value?.pane;
    if (!pane) return;
    const column = COLUMNS.find(({ tabs, under }) => tabs.includes(pane) || under === pane);
    recent.value = [...new Set([pane, ...(column?.under === pane ? column.tabs : []), ...recent.peek()])];
    folded.value = folded.peek().filter((key) => key !== pane && key !== column?.key);
  });
  return {
    frontOf: (tabs: PaneName[]) => recent.value.find((pane) => tabs.includes(pane)) ?? tabs[0],
    isFolded: (key: string) => folded.value.includes(key),
    isEnlarged: (pane: PaneName) => enlarged.value.includes(pane),
    toggleEnlarged(pane: PaneName) {
      const others = enlarged.value.filter((other) => other !== pane);
      enlarged.value = enlarged.value.includes(pane) ? others : [...others, pane];
    },
    setFolded(keys: string[], fold: boolean) {
      folded.value = [...folded.value.filter((key) => !keys.includes(key)), ...(fold ? keys : [])];
    },
  };
}

export type Layout = ReturnType<typeof useLayout>;
