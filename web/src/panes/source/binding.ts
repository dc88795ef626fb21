import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { history, historyKeymap } from "@codemirror/commands";
import { indentOnInput } from "@codemirror/language";
import { Compartment, type Extension, Prec, type Text } from "@codemirror/state";
import { EditorView, keymap, placeholder, type ViewUpdate } from "@codemirror/view";
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { caretInSight } from "../../editor/caret-in-sight";
import { replacesAll } from "../../editor/changes";
import { caretOf, linked, pointed, reveal } from "../../editor/highlight";
import { configure, type EditorSettings, editorSetup } from "../../editor/setup";
import { startAt } from "../../editor/start-at";
import { guessFormat } from "../../editor/syntax";
import { tabKey } from "../../editor/tab-key";
import { beforeChange } from "../../editor/use-editor";
import type { Span } from "../../engine/protocol";
import { fileLocator, textIn, withLineFeeds } from "../../state/files";
import type { Selection } from "../../state/selection";
import type { Session } from "../../state/session";
import { spanMapper } from "../../state/text";
import { completion } from "./completion";
import { Documents } from "./documents";
import { hoverHelp } from "./hover";
import { messages } from "./messages";
import type { Names } from "./names";
import { showProblems, underlines } from "./underlines";

const placeholderSlot = new Compartment();

/** Ties the editor to the session's texts, problems and selection, both ways. */
export function bindSource(
  view: EditorView,
  session: Session,
  shown: ReadonlySignal<boolean>,
  { hintId, names }: { hintId: string; names: Names },
) {
  const documents = new Documents(view, extensions);
  let revealed: Selection | undefined;
  let replaced = session.replaced.peek();
  /** A highlight on the very word that is being typed would only distract. */
  const typing = signal(false);
  /** A whole template has arrived, and the user has not begun to move in it. */
  const isFresh = signal(false);
  const words = computed(() => messages[session.language.value]);
  const format = computed(() => guessFormat(session.shownText.value));
  const settings = computed<EditorSettings>(() => ({
    format: format.value,
    language: session.language.value,
    label: session.file.value ?? words.value.label,
    readOnly: session.readOnly.value,
    wrapsLines: session.wrapsLines.value,
  }));

  function analyzeEarly(doc: Text) {
    if (documents.isFollowing || documents.file !== undefined) return;
    const next = doc.toString();
    // An edit that changes nothing will ask for nothing, so it must not displace a waiting request.
    if (next !== documents.text) session.analyzeEarly(next);
  }

  function onUpdate(update: ViewUpdate) {
    const { docChanged, selectionSet, state, changes } = update;
    if (documents.isFollowing || !(docChanged || selectionSet)) return;
    const { file, text: before } = documents;
    const isWhole = file === undefined && docChanged && replacesAll(changes);
    batch(() => {
      if (docChanged) {
        documents.text = state.doc.toString();
        session.edit(documents.text, file);
        names.carryRenamed(update);
      }
      typing.value = docChanged;
      isFresh.value = isWhole;
      if (isWhole) session.replaced.value = { before, isUsersOwn: true };
      if (isWhole) session.clearSelection();
      else session.selectCaret(caretOf(state), docChanged);
    });
  }

  function extensions(): Extension {
    const keepPlace = () => {
      isFresh.value = false;
    };
    return [
      Prec.high(keymap.of([...closeBracketsKeymap, ...historyKeymap])),
      editorSetup(settings.peek()),
      placeholderSlot.of(placeholder(words.peek().placeholder)),
      history(),
      indentOnInput(),
      closeBrackets(),
      tabKey(),
      caretInSight,
      linked.extension,
      pointed.extension,
      underlines,
      completion(session),
      hoverHelp(session, names),
      names.extensionFor(view),
      EditorView.contentAttributes.of({ "aria-describedby": hintId }),
      // The page opens a dropped file; it must not also be inserted here.
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.types.includes("Files") }),
      EditorView.domEventObservers({ wheel: keepPlace, touchmove: keepPlace }),
      beforeChange.of(analyzeEarly),
      EditorView.updateListener.of(onUpdate),
    ];
  }

  function follow(file: string | undefined, given: string, isOpened: boolean) {
    const text = given.includes("\r") ? withLineFeeds(given) : given;
    const isTemplate = file === undefined && documents.file === undefined;
    if (isOpened || (isTemplate && text !== documents.text && !session.isEdit)) {
      if (documents.text !== undefined && text !== documents.text) session.selection.value = undefined;
      documents.forget();
      isFresh.value = true;
    }
    documents.show(file, text);
    if (file === undefined) session.template.value = text;
  }

  /** Those spans of the analysis that are in the editor's text, as it is by now. */
  function inEditor(spans: Span[]): Span[] {
    const [texts, { file }] = [session.analysis.peek()?.texts, documents.current.value];
    if (spans.length === 0 || !texts) return [];
    const here = spans.map(fileLocator(texts)).filter((place) => place.file === file);
    const map = spanMapper(textIn(texts, file), documents.text ?? "");
    return here.map(({ span }) => map(span)).filter((span) => span !== undefined);
  }

  return [
    effect(() => {
      const [file, text, latest] = [session.file.value, session.shownText.value, session.replaced.value];
      const isOpened = latest !== replaced && latest?.before === undefined;
      replaced = latest;
      if (isOpened || text !== documents.text || file !== documents.file) untracked(() => follow(file, text, isOpened));
    }),
    effect(() => {
      void documents.current.value;
      configure(view, settings.value);
      view.dispatch({ effects: placeholderSlot.reconfigure(placeholder(words.value.placeholder)) });
    }),
    documents.current.subscribe(() => names.dismiss()),
    effect(() => {
      if (shown.value) showProblems(view, session, documents.text ?? "", documents.current.value.file);
    }),
    effect(() => {
      const analysis = isFresh.value && shown.value ? session.analysis.value : undefined;
      if (!analysis || analysis.template !== documents.text) return;
      isFresh.value = false;
      const main = analysis.sections.find((section) => section.main);
      if (main && session.startsAtResources.peek() && !session.selection.peek()) startAt(view, main.source[0]);
    }),
    effect(() => {
      if (!shown.value) return;
      const selection = session.selection.value;
      const isPick = selection !== revealed && selection?.origin !== "source" && !selection?.still;
      const texts = session.analysis.peek()?.texts;
      if (isPick && selection?.source[0] && texts) {
        const { file } = fileLocator(texts)(selection.source[0]);
        // This runs again once that file is in the editor.
        if (file !== documents.current.value.file && session.showFile(file)) return;
      }
      const isTyped = typing.value && selection?.origin === "source";
      const spans = inEditor(isTyped ? [] : (selection?.source ?? []));
      linked.show(view, spans);
      if (spans[0] && isPick) reveal(view, spans[0]);
      revealed = selection;
    }),
    effect(() => {
      if (!shown.value) return;
      const spans = inEditor(session.pointed.value ? [session.pointed.value] : []);
      pointed.show(view, spans);
      if (spans[0]) reveal(view, spans[0]);
    }),
    effect(() => {
      const wanted = session.wantedSource.value;
      if (!wanted || !shown.value || wanted.file !== documents.current.value.file) return;
      session.wantedSource.value = undefined;
      const [anchor, head] = wanted.span.map((offset) => Math.min(offset, view.state.doc.length)) as Span;
      untracked(() => view.dispatch({ selection: { anchor, head } }));
      reveal(view, [anchor, head]);
      view.focus();
    }),
  ];
}
