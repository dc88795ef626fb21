import { foldedRanges, unfoldEffect } from "@codemirror/language";
import {
  type ChangeSpec,
  type EditorState,
  type Extension,
  type Range,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { Span } from "../engine/protocol";
import { isSame } from "../state/data";

export interface Highlighter {
  extension: Extension;
  /** `changes` go in the same transaction, as a second one would make the editor forget its scroll anchor. */
  show(view: EditorView, spans: Span[], changes?: ChangeSpec): void;
  /** The spans on show, moved by the edits since. */
  spansIn(state: EditorState): Span[];
}

/** The selection that all panes share. Spans of several lines are shown as whole lines. */
export const linked = highlighter("ed-linked", "ed-linked-line");
/** What the pointer is on in another pane, to the character. */
export const pointed = highlighter("ed-pointed");
/** The places of one name. */
export const occurrences = highlighter("ed-occurrence");

/** What the preview made up. */
export const invented = highlighter("ed-invented");

function highlighter(markClass: string, lineClass?: string): Highlighter {
  const mark = Decoration.mark({ class: markClass });
  const wholeLine = lineClass && Decoration.line({ class: lineClass });
  const set = StateEffect.define<Span[]>();
  const field = StateField.define<Span[]>({
    create: () => [],
    update(spans, { effects, changes }) {
      for (const effect of effects) if (effect.is(set)) return effect.value;
      return changes.empty ? spans : spans.map(([from, to]) => [changes.mapPos(from, 1), changes.mapPos(to, -1)]);
    },
  });
  // Only what is on screen is decorated: a selection may cover megabytes.
  const decorations = EditorView.outerDecorations.of(({ state: { doc }, state, visibleRanges }) => {
    const ranges: Range<Decoration>[] = [];
    const lineStarts = new Set<number>();
    for (const [from, to] of state.field(field)) {
      for (const visible of visibleRanges) {
        const [start, stop] = [Math.max(from, visible.from), Math.min(to, visible.to)];
        if (start >= stop) continue;
        const last = doc.lineAt(stop - 1).number;
        const byLine = wholeLine && doc.lineAt(from).to < to - 1;
        for (let number = doc.lineAt(start).number; number <= last; number++) {
          const line = doc.line(number);
          const left = Math.max(start, line.from + line.text.search(/\S|$/));
          const right = Math.min(stop, line.to);
          if (byLine) lineStarts.add(line.from);
          else if (left < right) ranges.push(mark.range(left, right));
        }
      }
    }
    if (wholeLine) for (const start of lineStarts) ranges.push(wholeLine.range(start));
    return Decoration.set(ranges, true);
  });
  return {
    extension: [field, decorations],
    spansIn: (state) => state.field(field),
    show(view, spans, changes) {
      if (changes || !isSame(spans, view.state.field(field))) view.dispatch({ changes, effects: set.of(spans) });
    },
  };
}

/** What the caret points at. In the blanks around a line, that is the line's text. */
export function caretOf({ selection, doc }: EditorState): number {
  const { from } = selection.main;
  const line = doc.lineAt(from);
  const start = line.text.search(/\S/);
  if (start < 0) return from;
  return Math.min(Math.max(from, line.from + start), line.from + line.text.trimEnd().length);
}

/**
 * Unfolds a span and scrolls to it, unless it is in sight. CodeMirror's own scrollIntoView would also scroll the
 * page around an embed.
 */
export function reveal(view: EditorView, [from, to]: Span): void {
  const unfold: StateEffect<unknown>[] = [];
  foldedRanges(view.state).between(from, from, (start, stop) => {
    if (start < from) unfold.push(unfoldEffect.of({ from: start, to: stop }));
  });
  if (unfold.length > 0) view.dispatch({ effects: unfold });
  view.requestMeasure({
    key: reveal,
    read: () => scrollTarget(view, Math.min(from, view.state.doc.length), Math.min(to, view.state.doc.length)),
    write: (target) => view.scrollDOM.scrollTo(target),
  });
}

function scrollTarget(view: EditorView, from: number, to: number): ScrollToOptions {
  const { scrollTop, scrollLeft, clientHeight, clientWidth } = view.scrollDOM;
  const top = view.lineBlockAt(from).top + view.documentPadding.top;
  const height = Math.min(view.lineBlockAt(to).bottom + view.documentPadding.top - top, clientHeight * 0.8);
  const line = view.state.doc.lineAt(from);
  const room = clientWidth - view.contentDOM.offsetLeft;
  const left = (from - line.from) * view.defaultCharacterWidth;
  const width = Math.min((Math.min(to, line.to) - from + 2) * view.defaultCharacterWidth, room / 3);
  return {
    top: top >= scrollTop && top + height <= scrollTop + clientHeight ? scrollTop : top - (clientHeight - height) / 3,
    left:
      left + width <= room ? 0 : left >= scrollLeft && left + width <= scrollLeft + room ? scrollLeft : left - room / 3,
  };
}
