import type { Signal } from "@preact/signals";
import { useContext } from "preact/hooks";
import { useMessages } from "../i18n/messages";
import { SurroundingsContext } from "./Markdown";
import { messages } from "./messages";

/** Shown where there is room for only one of the panel and the workbench, and swaps them. */
export function FoldButton({ folded }: { folded: Signal<boolean> }) {
  const text = useMessages(messages);
  const { showPane } = useContext(SurroundingsContext);
  function takeTurns() {
    if (folded.value) folded.value = false;
    else showPane("source");
  }
  return (
    <button type="button" class="button ls-fold" onClick={takeTurns}>
      {folded.value ? text.toLesson : text.toEditor}
    </button>
  );
}
