import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { describe } from "../../engine/download";
import type { Change, Diagnostic, ExpandResult, Input, PlanResult } from "../../engine/types";
import type { ForText, Session } from "../../state/session";

/** Keeps the plan, and the baseline's output and graph, in step with the session. */
export class Comparison {
  /** The last plan that could be made against this baseline. */
  readonly changes = signal<Change[] | undefined>(undefined);
  /** What the latest answer says of the update itself. The rest of what it says is in the Problems pane. */
  readonly findings = signal<ForText<{ diagnostics: Diagnostic[] }>>({ template: "", diagnostics: [] });
  /** The latest text gave no plan, so `changes` is of an earlier one. */
  readonly stale = signal(false);
  /** The baseline in the view and format of the Output pane. */
  readonly before = signal<ExpandResult | undefined>(undefined);
  readonly #session: Session;
  readonly #answered = signal<ForText<{ diagnostics: Diagnostic[] }> | undefined>(undefined);
  #baseline: Input | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Works while `shown`, until the returned function is called. */
  start(shown: ReadonlySignal<boolean>): () => void {
    const { baseline, input, view, analysis, problems, showSecrets, engine, now } = this.#session;
    const format = computed(() => analysis.value?.outputFormat);
    const stops = [
      effect(() => {
        const before = baseline.value;
        if (before !== this.#baseline) this.#forget(before);
        if (!before || !shown.value) return;
        const after = input.value;
        const accept = (plan?: PlanResult) => plan && before === baseline.peek() && this.#accept(after, plan);
        engine.latest(this.changes, "plan", { before, after }).then(accept, (problem) =>
          accept({
            changes: [],
            diagnostics: [{ severity: "error", code: "engine-failed", message: describe(problem), source: "template" }],
          }),
        );
      }),
      effect(() => {
        const before = baseline.value;
        if (!before || !shown.value) return;
        engine
          .latest(this.before, "expand", {
            ...before,
            view: view.value,
            format: format.value,
            mask: !showSecrets.value,
            now,
          })
          .then(
            (result) => {
              if (result && before === baseline.peek()) this.before.value = result;
            },
            // The plan needs the same work, and reports the fault.
            () => {},
          );
      }),
      effect(() => {
        const [answered, ordinary] = [this.#answered.value, problems.value];
        if (answered?.template !== ordinary.template) return;
        const known = new Set(ordinary.diagnostics.map(({ message }) => message));
        const diagnostics = answered.diagnostics.filter(({ message }) => !known.has(message));
        this.findings.value = { ...answered, diagnostics };
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  #forget(baseline: Input | undefined): void {
    this.#baseline = baseline;
    this.changes.value = this.before.value = this.#answered.value = undefined;
    this.findings.value = { template: "", diagnostics: [] };
    this.stale.value = false;
  }

  #accept({ template }: Input, { changes, diagnostics }: PlanResult): void {
    const failed = changes.length === 0 && diagnostics.some(({ severity }) => severity === "error");
    batch(() => {
      this.#answered.value = { template, diagnostics };
      this.stale.value = failed;
      if (!failed) this.changes.value = changes;
    });
  }
}
