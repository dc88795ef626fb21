import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { GraphView, type GraphViewProps } from "../../graph/GraphView";
import { useSize } from "../../graph/hooks";
import { useMessages } from "../../i18n/messages";
import { useSession } from "../../state/context";
import { selectEdges, selectNodes } from "../../state/selection";
import { GRAPH_MODES } from "../../state/session";
import { Segmented } from "../../ui/Segmented";
import type { PanelProps } from "./ArchitecturePanel";
import { ExportButtons } from "./ExportButtons";
import { messages } from "./messages";
import { summarise } from "./summary";
import { useMode } from "./use-mode";
import "./graph-pane.css";

export function GraphPane() {
  const text = useMessages(messages);
  const session = useSession();
  const analysis = session.analysis.value;
  if (!analysis) return <p class="gp-empty">{session.stale.value ? text.unreadable : text.waiting}</p>;
  return <Graphs analysis={analysis} />;
}

function Graphs({ analysis }: Pick<PanelProps, "analysis">) {
  const text = useMessages(messages);
  const session = useSession();
  const [failure, setFailure] = useState<"exportFailed" | "architectureFailed">();
  const [{ Architecture }, setLoaded] = useState<{ Architecture?: ComponentType<PanelProps> }>({});
  const modes = useRef<HTMLDivElement>(null);
  const modesWidth = useSize(modes).width;
  const mode = useMode(session, analysis);
  const selection = session.selection.value;
  const stale = session.stale.value;

  useEffect(() => {
    setFailure(undefined);
    if (mode !== "architecture") return;
    import("./ArchitecturePanel").then(
      ({ ArchitecturePanel }) => setLoaded({ Architecture: ArchitecturePanel }),
      () => setFailure("architectureFailed"),
    );
  }, [mode]);

  const { graph, diagnostics } = analysis;
  const transformed = diagnostics.some(({ code }) => code === "transform-not-simulated");
  const isEmpty = graph.nodes.length === 0;
  const view: GraphViewProps = {
    graph,
    selectedNodes: selection?.nodes ?? [],
    selectedEdges: selection?.edges ?? [],
    still: selection?.still,
    focus: session.graphFocus.value,
    onFocus(name) {
      session.graphFocus.value = name;
    },
    onSelectNodes(nodes) {
      session.selection.value = nodes.length > 0 ? selectNodes(analysis, nodes, "graph") : undefined;
    },
    onSelectEdges(edges) {
      session.selection.value = selectEdges(analysis, edges, "graph");
    },
  };
  return (
    <div class="gp" data-stale={stale ? "" : undefined}>
      {transformed && !isEmpty && (
        <div class="notice gp-notice">
          <p>{text.transform}</p>
        </div>
      )}
      {isEmpty && <p class="gp-empty">{transformed ? text.transform : text.empty}</p>}
      {/* Kept while empty, so that a typo in "Resources" costs no one their viewport. */}
      <div class="gp-view" hidden={isEmpty} style={{ "--modes-width": `${modesWidth}px` }}>
        <div class="gp-modes" ref={modes}>
          <Segmented
            label={text.mode}
            current={mode}
            options={GRAPH_MODES.map((name) => [name, text.modes[name], text.modeHints[name]])}
            onChange={(name) => {
              session.graphMode.value = name;
            }}
          />
        </div>
        {mode === "dependencies" && <GraphView {...view} products={analysis.products} />}
        {mode === "architecture" && Architecture && <Architecture {...view} analysis={analysis} />}
      </div>
      {stale && (
        <div class="notice warning gp-stale">
          <p>{text.stale}</p>
        </div>
      )}
      {failure && (
        <div class="notice danger gp-notice" role="alert">
          <p>{text[failure]}</p>
        </div>
      )}
      <div class="gp-foot">
        <p title={text.summaryHint}>{summarise(graph, text)}</p>
        {!isEmpty && (
          <ExportButtons
            analysis={analysis}
            mode={mode}
            onDone={(failed) => setFailure(failed ? "exportFailed" : undefined)}
          />
        )}
      </div>
    </div>
  );
}
