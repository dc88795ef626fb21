import { EditorState } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { changesBetween } from "../../editor/changes";
import { caretOf, linked, reveal } from "../../editor/highlight";
import { configure, type EditorSettings, editorSetup } from "../../editor/setup";
import { type Selection, selectOutput } from "../../state/selection";
import type { Session } from "../../state/session";
import { messages } from "./messages";

/** Beyond this many characters, parsing for colours would compete with typing. */
const LONGEST_COLOURED = 1_000_000;

/** Keeps a read-only editor on the session's output, and links its caret to the selection. */
export function bindOutput(view: EditorView, session: Session, shown: ReadonlySignal<boolean>) {
  let text = "";
  let revealed: Selection | undefined;
  const format = computed(() => {
    const analysis = session.analysis.value;
    return analysis && analysis.text.length <= LONGEST_COLOURED ? analysis.outputFormat : undefined;
  });
  const settings = computed<EditorSettings>(() => ({
    format: format.value,
    language: session.language.value,
    label: messages[session.language.value].label,
    readOnly: true,
  }));
  let template: string | undefined;
  let parameters: object | undefined;

  function onUpdate({ selectionSet, state }: ViewUpdate) {
    const analysis = session.analysis.peek();
    if (selectionSet && analysis) session.selection.value = selectOutput(analysis, caretOf(state));
  }

  const extensions = [
    editorSetup(settings.peek()),
    // The engine's offsets count every character, a stray "\r" too.
    EditorState.lineSeparator.of("\n"),
    linked.extension,
    EditorView.updateListener.of(onUpdate),
  ];
  view.setState(EditorState.create({ extensions }));

  return [
    effect(() => configure(view, settings.value)),
    effect(() => {
      if (session.replaced.value) view.scrollDOM.scrollLeft = 0;
    }),
    effect(() => {
      if (!shown.value) return;
      const analysis = session.analysis.value;
      const selection = session.selection.value;
      const next = analysis?.text ?? "";
      // With the same input, new text means another view or format: the reader's place must be found again.
      const isSwitch = next !== text && analysis?.template === template && session.parameters.peek() === parameters;
      const changes = next === text ? undefined : changesBetween(text, next);
      text = next;
      template = analysis?.template;
      parameters = session.parameters.peek();

      const spans = selection?.output ?? [];
      linked.show(view, spans, changes);
      const isPick = selection !== revealed && selection?.origin !== "output" && !selection?.still;
      if (spans[0] && (isPick || isSwitch)) reveal(view, spans[0]);
      revealed = selection;
    }),
  ];
}
