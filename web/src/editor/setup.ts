import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching, foldGutter, foldKeymap } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import type { Format } from "../engine/types";
import type { Language } from "../i18n/language";
import { bulkInput } from "./bulk-input";
import { phrases } from "./phrases";
import { scrollHome } from "./scroll-home";
import { searchOnDemand } from "./search-on-demand";
import { syntaxOf } from "./syntax";
import { wrapping } from "./wrap";
import "./editor.css";

export interface EditorSettings {
  /** Undefined is plain text. */
  format: Format | undefined;
  language: Language;
  /** The accessible name. */
  label: string;
  readOnly: boolean;
  wrapsLines?: boolean;
}

const settingsSlot = new Compartment();

/** What every editor has: highlighting, the theme, folding and search. */
export function editorSetup(settings: EditorSettings): Extension {
  return [
    settingsSlot.of(fromSettings(settings)),
    EditorView.editorAttributes.of({ class: "ed" }),
    lineNumbers(),
    highlightActiveLineGutter(),
    foldGutter({ openText: "▾", closedText: "▸" }),
    // No-break and ideographic spaces look like indentation, and are none.
    highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }),
    bracketMatching(),
    bulkInput,
    scrollHome,
    // Neighbouring panes would cover a tooltip that leaves this one.
    tooltips({ tooltipSpace: (view) => view.dom.getBoundingClientRect() }),
    keymap.of([...defaultKeymap, ...foldKeymap]),
    searchOnDemand(),
  ];
}

export function configure(view: EditorView, settings: EditorSettings): void {
  view.dispatch({ effects: settingsSlot.reconfigure(fromSettings(settings)) });
}

function fromSettings({ format, language, label, readOnly, wrapsLines }: EditorSettings): Extension {
  return [
    format ? syntaxOf(format) : [],
    wrapsLines ? wrapping : [],
    EditorState.phrases.of(phrases(language)),
    EditorState.readOnly.of(readOnly),
    // A read-only editor keeps its caret, for the keyboard, but must not bring up a phone's keys.
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0", inputmode: readOnly ? "none" : "text" }),
  ];
}
