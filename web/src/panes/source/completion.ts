import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  insertCompletionText,
  pickedCompletion,
  selectedCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Session } from "../../state/session";

/** A name, a tag or a placeholder has been begun. */
const BEGUN = /(\w|!|::|\$\{|\w\.)$/;

/** Offers the engine's completions while a name is typed, and on Ctrl-Space. */
export function completion(session: Session): Extension {
  const lane = {};
  /** Where the name begins that is being completed. */
  let start = 0;
  /** The user has asked for the list, or moved in it, since the last edit. */
  let isPicking = false;

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const { state, pos, explicit } = context;
    if (state.readOnly || !(explicit || context.matchBefore(BEGUN))) return null;
    const request = { ...session.shownInput.peek(), offset: pos };
    // A failing engine is reported once, under Problems.
    const reply = await session.engine.latest(lane, "complete", request).catch(() => undefined);
    if (!reply?.items?.length) return null;
    const [from, to] = reply.span;
    const typed = state.sliceDoc(from, to);
    // After a finished name, Enter must start a new line.
    if (!explicit && reply.items.some(({ label, insert = label }) => insert.trimEnd() === typed)) return null;
    const options = reply.items.map(({ label, kind, detail, insert = label }, index): Completion => {
      // Among equal matches the engine's order holds.
      const sortText = String(index).padStart(6, "0");
      const apply = inserter(insert, Math.max(0, to - pos), kind === "type" ? addRequiredProperties : undefined);
      return { label, detail, sortText, type: kind, apply };
    });
    start = Math.min(from, pos);
    return { from: start, options };
  }

  async function addRequiredProperties(view: EditorView) {
    const { doc, selection } = view.state;
    const request = { ...session.shownInput.peek(), offset: selection.main.head };
    const reply = await session.engine.latest(view, "requiredProperties", request).catch(() => undefined);
    // The catalog may have taken a while to load, and the user gone on.
    if (!reply?.addition || view.state.doc !== doc || !view.state.selection.eq(selection)) return;
    const { offset, text, caret } = reply.addition;
    view.dispatch({
      changes: { from: offset, insert: text },
      selection: { anchor: offset + caret },
      userEvent: "input.complete",
      scrollIntoView: true,
    });
  }

  /** A name that is yet to be declared matches others loosely, and Enter after it means a new line. */
  function beforeKey({ key, ctrlKey }: KeyboardEvent, view: EditorView): void {
    const selected = selectedCompletion(view.state);
    if (key === "Enter" && selected && !isPicking) {
      const typed = view.state.sliceDoc(start, view.state.selection.main.head);
      if (!selected.label.toLowerCase().startsWith(typed.toLowerCase())) closeCompletion(view);
    }
    isPicking ||= (key === " " && ctrlKey) || (!!selected && /^(Arrow|Page)(Up|Down)$/.test(key));
  }

  return [
    // Observers hear of a key before any keymap does.
    EditorView.domEventObservers({ keydown: beforeKey }),
    EditorView.updateListener.of(({ docChanged }) => {
      isPicking &&= !docChanged;
    }),
    autocompletion({ override: [complete], icons: false }),
  ];
}

/** `rest` is how much of the old name lies after the caret: it is replaced, but takes no part in filtering. */
function inserter(text: string, rest: number, then?: (view: EditorView) => void) {
  return (view: EditorView, picked: Completion, from: number, to: number) => {
    const end = Math.min(to + rest, view.state.doc.length);
    view.dispatch({ ...insertCompletionText(view.state, text, from, end), annotations: pickedCompletion.of(picked) });
    then?.(view);
  };
}
