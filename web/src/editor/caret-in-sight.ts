import { ViewPlugin } from "@codemirror/view";

/** Room for an underline. */
const MARGIN_PX = 5;

/** Scrolls just enough when the editor gets shorter over its caret, as it does when typing brings up Problems. */
export const caretInSight = ViewPlugin.define((view) => {
  const scroller = view.scrollDOM;
  let height = 0;
  const observer = new ResizeObserver(() => {
    const before = height;
    height = scroller.clientHeight;
    if (height >= before || !view.hasFocus) return;
    const line = view.lineBlockAt(view.state.selection.main.head);
    const bottom = line.bottom + view.documentPadding.top - scroller.scrollTop;
    if (bottom > height && bottom - line.height < before) scroller.scrollTop += bottom - height + MARGIN_PX;
  });
  observer.observe(scroller);
  return { destroy: () => observer.disconnect() };
});
