import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Diagnostic, Graph } from "../../engine/types";
import { MarkedGraph } from "../../graph/MarkedGraph";
import { useMessages } from "../../i18n/messages";
import { Findings } from "../../ui/Findings";
import { ViewSwitch } from "../../ui/ViewSwitch";
import { marksAt } from "./looks";
import { messages } from "./messages";
import { Options } from "./Options";
import type { Player } from "./player";
import { EventLog, MissingValues, Outputs } from "./Results";
import type { Run } from "./run";
import { SignalList } from "./SignalList";
import { plannedSignals } from "./signals";
import type { Simulation } from "./simulation";
import { Timeline } from "./Timeline";

export type View = "graph" | "timeline" | "events" | "signals" | "outputs" | "options";

interface ViewsProps {
  simulation: Simulation;
  run?: Run;
  graph: Graph;
  /** Given when the graph has no place of its own. */
  stackGraph?: ComponentChildren;
  view: View;
  onView(view: View): void;
}

/** The views of an operation, one at a time. */
export function Views({ simulation, run, graph, stackGraph, view: wanted, onView }: ViewsProps) {
  const text = useMessages(messages);
  const { player } = simulation;
  const played = run?.refused ? undefined : run;
  const signals = run ? plannedSignals(run).length : 0;
  const hasSignals = signals > 0 || !!played?.waits.length;
  const results = played && Object.keys(played.result.outputs).length + played.result.retained.length;
  const offered: [View, boolean, number?][] = [
    ["graph", !!stackGraph],
    ["timeline", !!played],
    ["events", !!played],
    ["signals", hasSignals, signals],
    ["outputs", !!played, player.ended.value ? results : 0],
    ["options", true],
  ];
  const views = offered.filter(([, isOffered]) => isOffered);
  const view = views.find(([name]) => name === wanted)?.[0] ?? (played ? "timeline" : stackGraph ? "graph" : "options");
  const notes = (severity: Diagnostic["severity"]) => (
    <Findings
      diagnostics={played?.result.notes.filter((note) => note.severity === severity) ?? []}
      template={played?.operation.template}
      brief
    />
  );
  return (
    <>
      <ViewSwitch
        label={text.details}
        current={view}
        views={views.map(([name, , count]) => [name, text.views[name], count])}
        onChange={onView}
      />
      {view === "graph" ? (
        stackGraph
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus.
        <section key={view} class="sim-details" aria-label={text.views[view]} tabIndex={0} {...{ role: "group" }}>
          {view === "timeline" && played && (
            <>
              {notes("warning")}
              <MissingValues simulation={simulation} run={played} />
              <Timeline player={player} run={played} />
              {notes("info")}
            </>
          )}
          {view === "events" && played && <EventLog player={player} run={played} />}
          {view === "signals" && run && <SignalList simulation={simulation} run={run} />}
          {view === "outputs" && played && <Outputs simulation={simulation} run={played} />}
          {view === "options" && <Options simulation={simulation} graph={graph} />}
        </section>
      )}
    </>
  );
}

export function StackGraph({ player, run, graph }: { player: Player; run?: Run; graph: Graph }) {
  const text = useMessages(messages);
  const cursor = run === player.run.value ? player.cursor.value : (run?.events.length ?? 0);
  const marks = useMemo(() => run && marksAt(run, cursor, text), [run, cursor, text]);
  return <MarkedGraph graph={graph} marks={marks} />;
}
