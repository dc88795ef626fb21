import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** The editor scrolls sideways only as far as it must, so after a long line every key would stay cut off. */
export const scrollHome: Extension = [
  EditorView.updateListener.of(({ view, transactions }) => {
    // Moving the text under a pressed button would turn a click into a drag.
    const moved = transactions.some((tr) => tr.scrollIntoView && !tr.isUserEvent("select.pointer"));
    if (moved) returnIfCaretFits(view);
  }),
  EditorView.domEventObservers({ click: (_, view) => returnIfCaretFits(view) }),
];

/** Room beside the caret, in characters. */
const MARGIN = 2;

function returnIfCaretFits(view: EditorView): void {
  view.requestMeasure({
    key: returnIfCaretFits,
    read() {
      const { scrollLeft, clientWidth } = view.scrollDOM;
      const caret = scrollLeft > 0 && view.coordsAtPos(view.state.selection.main.head);
      if (!caret) return false;
      const x = caret.right - view.scrollDOM.getBoundingClientRect().left + scrollLeft;
      return x + MARGIN * view.defaultCharacterWidth <= clientWidth;
    },
    write(fits) {
      if (fits) view.scrollDOM.scrollLeft = 0;
    },
  });
}
