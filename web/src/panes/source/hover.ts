import { type Extension, Prec } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
} from "@codemirror/view";
import type { Hover } from "../../engine/protocol";
import type { Session } from "../../state/session";
import { messages } from "./messages";

/** What the engine says of the text under the pointer or the caret, and the way to its definition. */
export function hoverHelp(session: Session): Extension {
  const lane = {};
  /** A pointer that rests where it clicked is not asking, and a tooltip would be in the way of the next click. */
  let restsAfterClick = false;

  async function ask(view: EditorView, offset: number): Promise<Hover | undefined> {
    const { doc } = view.state;
    const instance = session.selection.peek()?.focus?.instance;
    const request = { ...session.input.peek(), offset, instance, now: session.now };
    // A failing engine is reported once, under Problems.
    const reply = await session.engine.latest(lane, "hover", request).catch(() => undefined);
    return view.state.doc === doc ? reply?.hover : undefined;
  }

  function goToDefinition(view: EditorView, offset: number): boolean {
    ask(view, offset).then((hover) => hover?.definition && session.showSource(hover.definition));
    return true;
  }

  const tooltip = hoverTooltip(
    async (view, offset) => {
      const hover = !restsAfterClick && (await ask(view, offset));
      if (!hover || restsAfterClick) return null;
      // A call may run over many lines; its tooltip belongs on the line that was pointed at.
      const line = view.state.doc.lineAt(offset);
      const pos = Math.max(hover.span[0], line.from);
      const end = Math.min(hover.span[1], line.to);
      return { pos, end, above: true, create: () => ({ dom: describe(hover, session) }) };
    },
    { hideOnChange: true },
  );

  function showAtCaret(view: EditorView): boolean {
    const until = ({ docChanged, selection }: { docChanged: boolean; selection?: object }) => docChanged || !!selection;
    restsAfterClick = false;
    activateHover(view, view.state.selection.main.head, 1, { tooltip, until });
    return true;
  }

  function close(view: EditorView): boolean {
    if (!hasHoverTooltips(view.state)) return false;
    view.dispatch({ effects: closeHoverTooltips });
    return true;
  }

  return [
    tooltip,
    Prec.high(
      keymap.of([
        { key: "F12", run: (view) => goToDefinition(view, view.state.selection.main.head) },
        { key: "Mod-i", run: showAtCaret },
        { key: "Escape", run: close },
      ]),
    ),
    EditorView.domEventObservers({
      mousedown() {
        restsAfterClick = true;
      },
      mousemove({ buttons }) {
        restsAfterClick = buttons !== 0;
      },
    }),
    EditorView.domEventHandlers({
      click(event, view) {
        const offset = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
        return offset !== null && goToDefinition(view, offset);
      },
    }),
  ];
}

function describe({ title, text, value, definition, link }: Hover, session: Session): HTMLElement {
  const words = messages[session.language.peek()];
  return element("div", "source-hover", [
    element("code", "source-hover-title", [title]),
    text && element("p", "", [text]),
    value !== undefined && element("p", "source-hover-value", [words.value, element("code", "", [value])]),
    link && element("p", "", [linkTo(link, words.vendorPage)]),
    definition && element("p", "muted", [words.definitionHint]),
  ]);
}

function linkTo(href: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement("a"), { href, textContent, target: "_blank", rel: "noopener noreferrer" });
}

function element(tag: string, className: string, children: (Node | string | false | undefined)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  for (const child of children) if (child) made.append(child);
  return made;
}
