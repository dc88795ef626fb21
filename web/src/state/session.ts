import { batch, computed, effect, signal } from "@preact/signals";
import type { EngineClient } from "../engine/client";
import { describe } from "../engine/download";
import type { Analysis, RehearsedOperation } from "../engine/protocol";
import type { Diagnostic, Format, Input, View } from "../engine/types";
import type { Language } from "../i18n/language";
import type { Selection } from "./selection";

/** An engine result, with the text that its spans and positions refer to. */
export type ForText<T> = T & { template: string };

export const PANE_NAMES = [
  "source",
  "parameters",
  "output",
  "why",
  "graph",
  "simulate",
  "changes",
  "problems",
] as const;
export type PaneName = (typeof PANE_NAMES)[number];

/** The state of one playground. Panes read and write these signals, and never each other. */
export class Session {
  /** Always with "\n" line ends, as the editor holds it. */
  readonly template = signal("");
  /** Only the values that the user supplied. */
  readonly parameters = signal<Record<string, unknown>>({});
  readonly view = signal<View>("expanded");
  /** Undefined follows the template's own format. */
  readonly format = signal<Format | undefined>(undefined);
  /** The simulator's operations so far, each with the template and parameters it ran on. */
  readonly scenario = signal<RehearsedOperation[]>([]);
  /** What the Changes pane compares against. */
  readonly baseline = signal<Input | undefined>(undefined);
  readonly selection = signal<Selection | undefined>(undefined);
  readonly language = signal<Language>("en");
  readonly readOnly = signal(false);
  /** A guest in another page, which keeps its scroll wheel and its focus. */
  readonly embedded = signal(false);
  /** The latest call of `reveal`. */
  readonly revealed = signal<{ pane: PaneName } | undefined>(undefined);

  /** The last result that had output. */
  readonly analysis = signal<ForText<Analysis> | undefined>(undefined);
  /** The findings of the latest answer, good or not. */
  readonly problems = signal<ForText<{ diagnostics: Diagnostic[] }>>({ template: "", diagnostics: [] });
  /** The latest text gave no result, so `analysis` is of an earlier one. */
  readonly stale = signal(false);
  readonly input = computed<Input>(() => ({ template: this.template.value, parameters: this.parameters.value }));

  /** One instant for Fn::FormatTime, so that the output holds still. */
  readonly now = Date.now();

  constructor(readonly engine: EngineClient) {}

  /** Brings a pane into view: its tab comes to the front, and it is unfolded. */
  reveal(pane: PaneName): void {
    this.revealed.value = { pane };
  }

  /** Keeps the results in step with the inputs until the returned function is called. */
  start(): () => void {
    return effect(() => {
      const request = { ...this.input.value, view: this.view.value, format: this.format.value, now: this.now };
      this.engine.latest(this, "analyze", request).then(
        (analysis) => analysis && this.#accept(request.template, analysis.diagnostics, analysis),
        (problem) =>
          this.#accept(request.template, [
            { severity: "error", code: "engine-failed", message: describe(problem), source: "template" },
          ]),
      );
    });
  }

  #accept(template: string, diagnostics: Diagnostic[], analysis?: Analysis): void {
    batch(() => {
      this.problems.value = { template, diagnostics };
      this.stale.value = !analysis?.text;
      if (analysis?.text) this.analysis.value = { ...analysis, template };
    });
  }
}
