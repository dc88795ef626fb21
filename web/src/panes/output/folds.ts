import { codeFolding, foldEffect, foldedRanges, unfoldEffect } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Analysis } from "../../engine/protocol";
import { isSame } from "../../state/data";

/** Folding fewer lines than this would hide something and save next to nothing. */
const FEWEST_LINES = 8;

interface Fold {
  from: number;
  to: number;
  label: string;
}

/** Folds the sections that only repeat the source. One that the user unfolds stays open. */
export class SameSections {
  readonly extension: Extension;
  #folded = new Map<string, Fold>();
  readonly #opened = new Set<string>();

  constructor() {
    this.extension = [
      codeFolding({
        preparePlaceholder: (_, { from, to }) =>
          [...this.#folded.values()].find((fold) => fold.from === from && fold.to === to)?.label ?? "…",
        placeholderDOM(view, onclick, textContent: string) {
          const title = view.state.phrase("unfold");
          return Object.assign(document.createElement("span"), {
            className: "cm-foldPlaceholder",
            textContent,
            title,
            onclick,
          });
        },
      }),
      EditorView.updateListener.of(({ docChanged, changes, state }) => {
        for (const [name, fold] of this.#folded) {
          if (docChanged)
            this.#folded.set(name, { ...fold, from: changes.mapPos(fold.from, 1), to: changes.mapPos(fold.to, -1) });
          else if (!isFolded(state, fold)) {
            this.#folded.delete(name);
            this.#opened.add(name);
          }
        }
      }),
    ];
  }

  /** For another template. */
  reset(): void {
    this.#opened.clear();
  }

  /** Call it once the editor has the text of `analysis`. */
  update(view: EditorView, analysis: Analysis | undefined, labelFor: (lines: number) => string): void {
    const { doc } = view.state;
    const before = this.#folded;
    this.#folded = new Map();
    for (const { name, output, unchanged, main } of analysis?.sections ?? []) {
      if (!unchanged || main || this.#opened.has(name)) continue;
      const first = doc.lineAt(output[0]);
      // JSON keeps its closing bracket in sight.
      const to = analysis?.outputFormat === "json" ? output[1] - 1 : output[1];
      const lines = doc.lineAt(to).number - first.number;
      if (lines >= FEWEST_LINES) this.#folded.set(name, { from: first.to, to, label: labelFor(lines) });
    }
    const isKept = (name: string) => isSame(before.get(name), this.#folded.get(name));
    const effects = [
      ...[...before].flatMap(([name, fold]) => (isKept(name) ? [] : unfoldEffect.of(fold))),
      ...[...this.#folded].flatMap(([name, fold]) =>
        isKept(name) && isFolded(view.state, fold) ? [] : foldEffect.of(fold),
      ),
    ];
    if (effects.length > 0) view.dispatch({ effects });
  }
}

function isFolded(state: EditorState, { from, to }: Fold): boolean {
  let found = false;
  foldedRanges(state).between(from, from, (start, stop) => {
    found ||= start === from && stop === to;
  });
  return found;
}
