import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { indentOnInput } from "@codemirror/language";
import { Compartment, EditorState, Prec, type Text } from "@codemirror/state";
import { EditorView, keymap, placeholder, type ViewUpdate } from "@codemirror/view";
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { caretInSight } from "../../editor/caret-in-sight";
import { changesBetween, replacesAll } from "../../editor/changes";
import { caretOf, linked, pointed, reveal } from "../../editor/highlight";
import { configure, type EditorSettings, editorSetup } from "../../editor/setup";
import { guessFormat } from "../../editor/syntax";
import { tabKey } from "../../editor/tab-key";
import { beforeChange } from "../../editor/use-editor";
import type { Span } from "../../engine/protocol";
import type { Selection } from "../../state/selection";
import type { Session } from "../../state/session";
import { spanMapper } from "../../state/text";
import { completion } from "./completion";
import { hoverHelp } from "./hover";
import { messages } from "./messages";
import { showProblems, underlines } from "./underlines";

const placeholderSlot = new Compartment();

/** Ties the editor to the session's text, problems and selection, both ways. */
export function bindSource(view: EditorView, session: Session, shown: ReadonlySignal<boolean>, hintId: string) {
  /** The editor's content, kept as the very string that the session has, so that comparing them is free. */
  let text: string | undefined;
  let isOurOwnUpdate = false;
  let revealed: Selection | undefined;
  /** A highlight on the very word that is being typed would only distract. */
  const typing = signal(false);
  const words = computed(() => messages[session.language.value]);
  const format = computed(() => guessFormat(session.template.value));
  const settings = computed<EditorSettings>(() => ({
    format: format.value,
    language: session.language.value,
    label: words.value.label,
    readOnly: session.readOnly.value,
  }));

  function analyzeEarly(doc: Text) {
    if (isOurOwnUpdate) return;
    const next = doc.toString();
    // An edit that changes nothing will ask for nothing, so it must not displace a waiting request.
    if (next !== text) session.analyzeEarly(next);
  }

  function onUpdate({ docChanged, selectionSet, state, changes }: ViewUpdate) {
    if (isOurOwnUpdate || !(docChanged || selectionSet)) return;
    batch(() => {
      if (docChanged) {
        const before = text;
        text = state.doc.toString();
        session.edit(text);
        if (replacesAll(changes)) session.replaced.value = { before };
      }
      typing.value = docChanged;
      session.selectCaret(caretOf(state), docChanged);
    });
  }

  /** A new state has a new undo history: undoing into the previous document would overwrite this one's draft. */
  function open(doc: string) {
    const extensions = [
      Prec.high(keymap.of([...closeBracketsKeymap, ...historyKeymap])),
      editorSetup(settings.value),
      placeholderSlot.of(placeholder(words.value.placeholder)),
      history(),
      indentOnInput(),
      closeBrackets(),
      tabKey(),
      caretInSight,
      linked.extension,
      pointed.extension,
      underlines,
      completion(session),
      hoverHelp(session),
      EditorView.contentAttributes.of({ "aria-describedby": hintId }),
      // The page opens a dropped file; it must not also be inserted here.
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.types.includes("Files") }),
      beforeChange.of(analyzeEarly),
      EditorView.updateListener.of(onUpdate),
    ];
    view.setState(EditorState.create({ doc, extensions }));
    view.scrollDOM.scrollTo(0, 0);
  }

  function follow(template: string) {
    const before = text;
    text = template.includes("\r") ? template.replace(/\r\n?/g, "\n") : template;
    isOurOwnUpdate = true;
    if (before !== undefined && session.isEdit) {
      view.dispatch({ changes: changesBetween(before, text), annotations: isolateHistory.of("full") });
    } else {
      open(text);
      if (before !== undefined) session.selection.value = undefined;
    }
    isOurOwnUpdate = false;
    session.template.value = text;
  }

  /** Spans of the analysis, in the text as it is by now. */
  function inEditor(spans: Span[]): Span[] {
    if (spans.length === 0) return [];
    const map = spanMapper(session.analysis.peek()?.template ?? "", text ?? "");
    return spans.map(map).filter((span) => span !== undefined);
  }

  return [
    effect(() => {
      const template = session.template.value;
      if (template !== text) untracked(() => follow(template));
    }),
    effect(() => {
      configure(view, settings.value);
      view.dispatch({ effects: placeholderSlot.reconfigure(placeholder(words.value.placeholder)) });
    }),
    effect(() => {
      if (shown.value) showProblems(view, session, text ?? "");
    }),
    effect(() => {
      if (!shown.value) return;
      const selection = session.selection.value;
      const spans = typing.value && selection?.origin === "source" ? [] : inEditor(selection?.source ?? []);
      linked.show(view, spans);
      if (spans[0] && selection !== revealed && selection?.origin !== "source" && !selection?.still)
        reveal(view, spans[0]);
      revealed = selection;
    }),
    effect(() => {
      if (!shown.value) return;
      const spans = inEditor(session.pointed.value ? [session.pointed.value] : []);
      pointed.show(view, spans);
      if (spans[0]) reveal(view, spans[0]);
    }),
    effect(() => {
      const span = session.wantedSource.value;
      if (!span || !shown.value) return;
      session.wantedSource.value = undefined;
      const [anchor, head] = span.map((offset) => Math.min(offset, view.state.doc.length)) as Span;
      untracked(() => view.dispatch({ selection: { anchor, head } }));
      reveal(view, [anchor, head]);
      view.focus();
    }),
  ];
}
