import { Compartment, EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, type KeyBinding, keymap } from "@codemirror/view";

const KEYS = ["Mod-f", "F3", "Mod-g", "Mod-Shift-l", "Mod-Alt-g", "Mod-d"];
const slot = new Compartment();
/** What is typed while search loads was meant for its box, and must not end up in the text. */
const pause = new Compartment();

/** Search is fetched when the editor first gets the focus. A key of its own that comes sooner waits for it. */
export function searchOnDemand(): Extension {
  let hasFailed = false;

  async function load(view: EditorView): Promise<readonly KeyBinding[]> {
    const search = await import("./search").catch(() => undefined);
    hasFailed = !search;
    if (search && slot.get(view.state) === placeholder) view.dispatch({ effects: slot.reconfigure(search.extension) });
    return search?.bindings ?? [];
  }

  const waitFor = (key: string) => (view: EditorView) => {
    view.dispatch({ effects: pause.reconfigure(Prec.highest(EditorState.readOnly.of(true))) });
    load(view).then((bindings) => {
      view.dispatch({ effects: pause.reconfigure([]) });
      bindings.find((binding) => binding.key === key)?.run?.(view);
    });
    // Without ours, the browser's own search is better than none.
    return !hasFailed;
  };
  const placeholder: Extension = [
    EditorView.domEventObservers({ focus: (_, view) => void load(view) }),
    keymap.of(KEYS.map((key) => ({ key, run: waitFor(key) }))),
  ];
  return [slot.of(placeholder), pause.of([])];
}
