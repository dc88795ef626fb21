import type { ComponentChildren } from "preact";
import { useMessages } from "../i18n/messages";
import type { PaneName } from "../state/session";
import { Icon } from "../ui/Icon";
import { messages } from "./messages";
import { PaneBody } from "./PaneBody";

interface FoldingPaneProps {
  pane: PaneName;
  open: boolean;
  /** Absent when it cannot be folded or unfolded. */
  onToggle?: () => void;
  /** Under a tab that already names it. */
  bare?: boolean;
  /** Shown beside the title. */
  children?: ComponentChildren;
}

/** A lower pane, which folds down to its title. */
export function FoldingPane({ pane, open, onToggle, bare, children }: FoldingPaneProps) {
  const title = useMessages(messages).panes[pane];
  return (
    <section class="wb-frame" aria-label={title} {...{ role: "region" }}>
      <div class="wb-bar" hidden={bare}>
        <h2>
          <button type="button" class="wb-fold" aria-expanded={open} disabled={!onToggle} onClick={onToggle}>
            <Icon path={open ? "M4 6l4 4 4-4" : "M6 4l4 4-4 4"} />
            {title}
          </button>
        </h2>
        {children}
      </div>
      <PaneBody pane={pane} shown={open} />
    </section>
  );
}
