import { forceParsing } from "@codemirror/language";
import { EditorView } from "@codemirror/view";

/** More characters than a screen holds. */
const SCREENFUL = 5000;

/** Scrolls a new text so that `position` leads the screen. If it is near the start anyway, the start does. */
export function startAt(view: EditorView, position: number): void {
  const room = view.scrollDOM.clientHeight;
  const isFarDown = view.contentHeight > room && view.lineBlockAt(position).top > room / 2;
  const { from } = view.state.doc.lineAt(isFarDown ? position : 0);
  // Left to the browser's idle time, the colours that far down would come late.
  if (isFarDown) forceParsing(view, Math.min(from + SCREENFUL, view.state.doc.length));
  view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "start" }) });
}
