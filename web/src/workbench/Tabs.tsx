import { useMessages } from "../i18n/messages";
import type { PaneName } from "../state/session";
import { messages } from "./messages";

interface TabsProps {
  panes: PaneName[];
  current: PaneName | undefined;
  onSelect(pane: PaneName): void;
}

export function Tabs({ panes, current, onSelect }: TabsProps) {
  const text = useMessages(messages);
  function move(event: KeyboardEvent, from: number) {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const index = (to + panes.length) % panes.length;
    const tab = (event.currentTarget as HTMLElement).parentElement?.children[index] as HTMLElement;
    tab.focus({ preventScroll: true });
    tab.click();
  }
  return (
    <div class="wb-tabs" role="tablist" aria-label={text.tabs}>
      {panes.map((pane, index) => (
        <button
          key={pane}
          type="button"
          role="tab"
          aria-selected={pane === current}
          tabIndex={pane === current ? 0 : -1}
          onClick={() => onSelect(pane)}
          onKeyDown={(event) => move(event, index)}
        >
          {text.panes[pane]}
        </button>
      ))}
    </div>
  );
}
