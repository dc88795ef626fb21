import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

/** How much further than its own start a line goes on, in characters. */
const HANG = 2;
/** Deeper lines would have no room left. */
const MOST_INDENT = 16;

/** Long lines go on under their own indentation, so that YAML keeps its shape. */
export const wrapping: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      indents: indentsOf(view),
      update({ docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged) this.indents = indentsOf(view);
      },
    }),
    { decorations: ({ indents }) => indents },
  ),
];

function indentsOf({ state: { doc }, viewport }: EditorView) {
  const indents = new RangeSetBuilder<Decoration>();
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const depth = Math.min(text.search(/[^ ]|$/), MOST_INDENT) + HANG;
    indents.add(from, from, Decoration.line({ class: "ed-hanging", attributes: { style: `--hang: ${depth}ch` } }));
  }
  return indents.finish();
}
