import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Diagnostic } from "../../engine/types";
import { MarkedGraph } from "../../graph/MarkedGraph";
import { useMessages } from "../../i18n/messages";
import { useSession } from "../../state/context";
import { isSame } from "../../state/data";
import { Findings } from "../../ui/Findings";
import { Icon } from "../../ui/Icon";
import { ModelNote } from "../../ui/ModelNote";
import { useShown } from "../../ui/use-shown";
import { ViewSwitch } from "../../ui/ViewSwitch";
import { Comparison } from "./comparison";
import { Diff } from "./Diff";
import { marksOf, withRemoved } from "./fates";
import { messages } from "./messages";
import { PlanList, Summary } from "./PlanList";
import "./changes.css";

const PIN_ICON = "M6 2.5h4M6.5 2.5v4L4 9.5h8L9.5 6.5v-4M8 9.5V14";

export function ChangesPane() {
  const text = useMessages(messages);
  const session = useSession();
  const root = useRef<HTMLDivElement>(null);
  const shown = useShown(root);
  const comparison = useMemo(() => new Comparison(session), [session]);
  useLayoutEffect(() => comparison.start(shown), [comparison]);
  const [view, setView] = useState<"graph" | "diff">("graph");
  const isPinned = session.baseline.value !== undefined;
  return (
    <div class="stack-pane ch" ref={root}>
      {shown.value && <Toolbar />}
      {!isPinned && (
        <div class="ch-intro">
          <h3>{text.introTitle}</h3>
          <ol>
            {text.introSteps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </div>
      )}
      {isPinned && shown.value && (
        <div class="ch-body">
          <Plan comparison={comparison} />
          <div class="ch-picture">
            <ViewSwitch<typeof view>
              label={text.show}
              current={view}
              views={[
                ["graph", text.graph],
                ["diff", text.diff],
              ]}
              onChange={setView}
            />
            {view === "graph" ? <PlanGraph comparison={comparison} /> : <Diff comparison={comparison} />}
          </div>
        </div>
      )}
      <ModelNote />
    </div>
  );
}

function Toolbar() {
  const text = useMessages(messages);
  const session = useSession();
  const pin = useRef<HTMLButtonElement>(null);
  const baseline = session.baseline.value;
  return (
    <div class="toolbar ch-toolbar">
      <button
        type="button"
        class={baseline ? "button" : "button primary"}
        ref={pin}
        title={text.pinHint}
        onClick={() => (session.baseline.value = session.input.peek())}
      >
        <Icon path={PIN_ICON} />
        {baseline ? text.pinAgain : text.pin}
      </button>
      {baseline && !session.readOnly.value && (
        <button
          type="button"
          class="button quiet"
          title={text.revertHint}
          onClick={() => {
            session.edit(baseline.template.replace(/\r\n?/g, "\n"));
            session.parameters.value = { ...baseline.parameters };
          }}
        >
          {text.revert}
        </button>
      )}
      {baseline && (
        <button
          type="button"
          class="button quiet"
          onClick={() => {
            pin.current?.focus({ preventScroll: true });
            session.baseline.value = undefined;
          }}
        >
          {text.unpin}
        </button>
      )}
    </div>
  );
}

function Plan({ comparison }: { comparison: Comparison }) {
  const text = useMessages(messages);
  const session = useSession();
  const changes = comparison.changes.value;
  const stale = comparison.stale.value;
  const { template, diagnostics } = comparison.findings.value;
  const before = comparison.before.value;
  const problems = session.problems.value;
  const only = (severity: string, all: Diagnostic[] = []) => all.filter((one) => one.severity === severity);
  const [oldErrors, newErrors] = [only("error", before?.diagnostics), only("error", problems.diagnostics)];
  const versions = [before, session.analysis.value];
  const isTransformed = versions.some((one) => one?.diagnostics.some(({ code }) => code === "transform-not-simulated"));
  const uncounted = versions.flatMap((one) => one?.graph.nodes.filter(({ unexpanded }) => unexpanded) ?? []);
  const baseline = session.baseline.value;
  const isUnedited = baseline?.template === template && isSame(baseline.parameters ?? {}, session.parameters.value);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus.
    <section class="ch-plan" aria-label={text.plan} tabIndex={0} data-stale={stale || undefined}>
      <p class="ch-summary" role="status">
        {changes && !isTransformed && <Summary changes={changes} />}
        {stale && <strong>{changes ? text.stale : text.noPlan}</strong>}
      </p>
      <Findings title={text.baselineErrors} diagnostics={oldErrors} />
      <Findings title={text.currentErrors} diagnostics={newErrors} template={problems.template} />
      {before && oldErrors.length + newErrors.length === 0 && <Findings diagnostics={only("error", diagnostics)} />}
      <Findings diagnostics={only("warning", diagnostics)} template={template} />
      {(isTransformed || uncounted.length > 0) && (
        <p class="notice warning findings">
          {isTransformed ? text.transformed : text.uncounted([...new Set(uncounted.map(({ name }) => name))])}
        </p>
      )}
      {changes && <PlanList changes={changes} />}
      <Findings diagnostics={only("info", diagnostics)} template={template} />
      {isUnedited && !stale && <p class="ch-note">{text.editNow}</p>}
    </section>
  );
}

function PlanGraph({ comparison }: { comparison: Comparison }) {
  const text = useMessages(messages);
  const after = useSession().analysis.value?.graph;
  const before = comparison.before.value?.graph;
  const changes = comparison.changes.value;
  const graph = useMemo(
    () => (after && before && changes ? withRemoved(after, before, changes) : after),
    [after, before, changes],
  );
  const marks = useMemo(() => marksOf(changes ?? [], text), [changes, text]);
  return graph ? <MarkedGraph graph={graph} marks={marks} /> : <p class="ch-note">{text.noOutput}</p>;
}
