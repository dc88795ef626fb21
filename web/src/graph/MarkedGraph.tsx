import type { Graph } from "../engine/types";
import { useSession } from "../state/context";
import { selectNodes } from "../state/selection";
import type { Session } from "../state/session";
import { GraphView, type Marks } from "./GraphView";
import "../ui/stack-panes.css";

/** Selects resources in every pane. They need not be in the editor's text. */
export function pickResources(session: Session, nodes: string[]): void {
  const analysis = session.analysis.peek();
  if (nodes.length === 0) session.selection.value = undefined;
  else if (analysis) session.selection.value = selectNodes(analysis, nodes, "graph");
  else session.selection.value = { origin: "graph", nodes, edges: [], source: [], output: [] };
}

/** A graph other than the editor's own, such as a simulated stack's, whose nodes share the session's selection. */
export function MarkedGraph({ graph, marks }: { graph: Graph; marks?: Marks }) {
  const session = useSession();
  const selection = session.selection.value;
  return (
    <div class="marked-graph">
      <GraphView
        compact
        graph={graph}
        marks={marks}
        selectedNodes={selection?.nodes ?? []}
        still={selection?.still}
        onSelectNodes={(nodes) => pickResources(session, nodes)}
      />
    </div>
  );
}
