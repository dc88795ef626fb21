import { Facet, type Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { type ReadonlySignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../state/context";
import type { Session } from "../state/session";
import { useShown } from "../ui/use-shown";

/** Gives a view its state and ties it to a session. Returns the functions that untie it. */
export type Binding = (view: EditorView, session: Session, shown: ReadonlySignal<boolean>) => (() => void)[];

/** Hears of a new document before the editor has parsed or drawn it, which update listeners do not. */
export const beforeChange = Facet.define<(doc: Text) => void>();

/** Runs an editor inside the element that gets the returned ref. */
export function useEditor(bind: Binding) {
  const session = useSession();
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | undefined>(undefined);
  const shown = useShown(host);
  useLayoutEffect(() => {
    const view: EditorView = new EditorView({
      parent: host.current ?? undefined,
      dispatchTransactions(transactions) {
        const doc = transactions.findLast(({ docChanged }) => docChanged)?.newDoc;
        if (doc) for (const listener of view.state.facet(beforeChange)) listener(doc);
        view.update(transactions);
      },
    });
    editor.current = view;
    const stops = bind(view, session, shown);
    return () => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, [session]);
  // An embed may render before it is attached, and only then is its shadow root known.
  useSignalEffect(() => {
    if (shown.value && host.current) editor.current?.setRoot(host.current.getRootNode() as Document | ShadowRoot);
  });
  return host;
}
