import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Diagnostic, Graph } from "../../engine/types";
import { MarkedGraph } from "../../graph/MarkedGraph";
import { useMessages } from "../../i18n/messages";
import { useSession } from "../../state/context";
import { Findings } from "../../ui/Findings";
import { Icon } from "../../ui/Icon";
import { ModelNote } from "../../ui/ModelNote";
import { useShown } from "../../ui/use-shown";
import { ViewSwitch } from "../../ui/ViewSwitch";
import { ICONS, marksAt } from "./looks";
import { messages } from "./messages";
import { Actions, History } from "./Operations";
import { Options, ResourceControls } from "./Options";
import { EventLog, Outputs } from "./Results";
import type { Run } from "./run";
import { SignalList } from "./SignalList";
import { plannedSignals } from "./signals";
import { Simulation } from "./simulation";
import { Timeline } from "./Timeline";
import { Caption, Transport } from "./Transport";
import { WaitCard } from "./WaitCard";
import "./simulate.css";
import "./details.css";

type View = "timeline" | "events" | "signals" | "outputs" | "options";

const HALVES = ["graph", "details"] as const;
const NO_GRAPH: Graph = { nodes: [], edges: [], cycles: [] };

export function SimulatePane() {
  const session = useSession();
  const root = useRef<HTMLDivElement>(null);
  const shown = useShown(root);
  const simulation = useMemo(() => new Simulation(session), [session]);
  useLayoutEffect(() => simulation.start(shown), [simulation]);
  const [view, setView] = useState<View>("timeline");
  return (
    <div class="stack-pane sim" ref={root}>
      {shown.value && <Simulator simulation={simulation} view={view} onView={setView} />}
      <ModelNote />
    </div>
  );
}

interface SimulatorProps {
  simulation: Simulation;
  view: View;
  onView(view: View): void;
}

function Simulator({ simulation, view, onView }: SimulatorProps) {
  const text = useMessages(messages);
  const session = useSession();
  const [enlarged, setEnlarged] = useState<(typeof HALVES)[number] | undefined>(undefined);
  const { player } = simulation;
  const run = player.run.value;
  const played = run?.refused ? undefined : run;
  // A refusal leaves the stack as the operation before it did.
  const drawn = simulation.runs.value.slice(0, simulation.index.value + 1).findLast(({ refused }) => !refused);
  const graph = drawn?.result.graph ?? session.analysis.value?.graph ?? NO_GRAPH;
  const failure = simulation.failure.value;
  return (
    <>
      <Actions simulation={simulation} />
      {run ? <History simulation={simulation} /> : <p class="sim-intro">{text.intro}</p>}
      {failure && (
        <div class="notice danger" role="alert">
          <p lang="en">{failure}</p>
          <button type="button" class="button" onClick={() => simulation.ask()}>
            {text.retry}
          </button>
        </div>
      )}
      {run?.refused && <Refusal simulation={simulation} run={run} />}
      {played && <Transport player={player} run={played} />}
      {played && (
        <Caption player={player} run={played}>
          {HALVES.map((half) => (
            <button
              key={half}
              type="button"
              class="button quiet icon-only"
              aria-label={text.enlarge[half]}
              title={text.enlarge[half]}
              aria-pressed={enlarged === half}
              onClick={() => setEnlarged(enlarged === half ? undefined : half)}
            >
              <Icon path={ICONS[half]} />
            </button>
          ))}
        </Caption>
      )}
      <div class="sim-body" data-enlarged={played && enlarged}>
        <div class="sim-stage">
          <StackGraph simulation={simulation} run={drawn} graph={graph} />
          {!run?.refused && <ResourceControls simulation={simulation} graph={graph} />}
        </div>
        <div class="sim-side">
          {played && (
            <WaitCard
              key={simulation.index.value}
              simulation={simulation}
              run={played}
              onPlanned={() => {
                onView("signals");
                if (enlarged === "graph") setEnlarged(undefined);
              }}
            />
          )}
          <Details {...{ simulation, run, graph, view, onView }} />
        </div>
      </div>
    </>
  );
}

function StackGraph({ simulation: { player }, run, graph }: { simulation: Simulation; run?: Run; graph: Graph }) {
  const text = useMessages(messages);
  const cursor = run === player.run.value ? player.cursor.value : (run?.events.length ?? 0);
  const marks = useMemo(() => run && marksAt(run, cursor, text), [run, cursor, text]);
  return <MarkedGraph graph={graph} marks={marks} />;
}

/** What the engine says of an operation, without what the Problems pane says already. */
function Notes({ run: { result, operation }, severity }: { run: Run; severity: Diagnostic["severity"] }) {
  const known = new Set(useSession().problems.value.diagnostics.map(({ message }) => message));
  const notes = result.diagnostics.filter((note) => note.severity === severity && !known.has(note.message));
  return <Findings diagnostics={notes} template={operation.template} />;
}

function Refusal({ simulation, run: { operation, result } }: { simulation: Simulation; run: Run }) {
  const text = useMessages(messages);
  const isInTheWay = operation.action === "create" && simulation.stack.value !== undefined;
  return (
    <div class="sim-refusal" role="alert">
      <Findings
        title={text.refused(text.actions[operation.action])}
        diagnostics={result.diagnostics.filter(({ severity }) => severity === "error")}
        template={operation.template}
      />
      {isInTheWay && (
        <button type="button" class="button" onClick={() => simulation.perform("create", true)}>
          {text.createAfresh}
        </button>
      )}
    </div>
  );
}

function Details({ simulation, run, graph, view: wanted, onView }: SimulatorProps & { run?: Run; graph: Graph }) {
  const text = useMessages(messages);
  const { player } = simulation;
  const played = run?.refused ? undefined : run;
  const signals = run ? plannedSignals(run).length : 0;
  const hasSignals = signals > 0 || !!played?.waits.length;
  const results = played && Object.keys(played.result.outputs).length + played.result.retained.length;
  const offered: [View, boolean, number?][] = [
    ["timeline", !!played],
    ["events", !!played],
    ["signals", hasSignals, signals],
    ["outputs", !!played, player.ended.value ? results : 0],
    ["options", true],
  ];
  const views = offered.filter(([, isOffered]) => isOffered);
  const view = views.find(([name]) => name === wanted)?.[0] ?? (played ? "timeline" : "options");
  return (
    <>
      <ViewSwitch
        label={text.details}
        current={view}
        views={views.map(([name, , count]) => [name, text.views[name], count])}
        onChange={onView}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus. */}
      <section key={view} class="sim-details" aria-label={text.views[view]} tabIndex={0} {...{ role: "group" }}>
        {view === "timeline" && played && (
          <>
            <Notes run={played} severity="warning" />
            <Timeline player={player} run={played} />
            <Notes run={played} severity="info" />
          </>
        )}
        {view === "events" && played && <EventLog player={player} run={played} />}
        {view === "signals" && run && <SignalList simulation={simulation} run={run} />}
        {view === "outputs" && played && <Outputs simulation={simulation} run={played} />}
        {view === "options" && <Options simulation={simulation} graph={graph} />}
      </section>
    </>
  );
}
