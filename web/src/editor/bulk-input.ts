import { EditorView } from "@codemirror/view";

/**
 * Inserts text of several lines that arrives as typing and not as a paste, as from a phone keyboard's clipboard or a
 * text expander. Left to the browser it is laid out again for each line, which takes a minute for a long template.
 */
export const bulkInput = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    if (inputType !== "insertText" || !cancelable || !data?.trim() || !data.includes("\n")) return false;
    if (view.state.readOnly) return true;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.paste", scrollIntoView: true });
    return true;
  },
});
