import { EditorView } from "@codemirror/view";

/** Scrolls a new text so that `position` leads the screen. If it is near the start anyway, the start does. */
export function startAt(view: EditorView, position: number): void {
  const room = view.scrollDOM.clientHeight;
  const isFarDown = view.contentHeight > room && view.lineBlockAt(position).top > room / 2;
  const { from } = view.state.doc.lineAt(isFarDown ? position : 0);
  view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "start" }) });
}
