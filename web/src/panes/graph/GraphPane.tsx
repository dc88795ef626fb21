import { useState } from "preact/hooks";
import type { Graph } from "../../engine/types";
import { GraphView } from "../../graph/GraphView";
import { useMessages } from "../../i18n/messages";
import { useSession } from "../../state/context";
import { selectEdges, selectNodes } from "../../state/selection";
import { saveFile } from "../../ui/save-file";
import { messages } from "./messages";
import { summarise } from "./summary";
import "./graph-pane.css";

const FORMATS = [
  { name: "SVG", writer: "toSvg", file: "graph.svg", type: "image/svg+xml" },
  { name: "Mermaid", writer: "toMermaid", file: "graph.mmd", type: "text/plain" },
  { name: "DOT", writer: "toDot", file: "graph.dot", type: "text/vnd.graphviz" },
] as const;

export function GraphPane() {
  const text = useMessages(messages);
  const session = useSession();
  const [exportFailed, setExportFailed] = useState(false);
  const analysis = session.analysis.value;
  const selection = session.selection.value;
  const stale = session.stale.value;
  if (!analysis) return <p class="gp-empty">{stale ? text.unreadable : text.waiting}</p>;

  async function save(graph: Graph, { writer, file, type }: (typeof FORMATS)[number]) {
    const writers = await import("../../graph/export").catch(() => undefined);
    setExportFailed(!writers);
    if (writers) saveFile(file, writers[writer](graph, session.language.peek()), type);
  }

  const { graph, diagnostics } = analysis;
  const transformed = diagnostics.some(({ code }) => code === "transform-not-simulated");
  const isEmpty = graph.nodes.length === 0;
  return (
    <div class="gp" data-stale={stale ? "" : undefined}>
      {transformed && !isEmpty && (
        <div class="notice gp-notice">
          <p>{text.transform}</p>
        </div>
      )}
      {isEmpty && <p class="gp-empty">{transformed ? text.transform : text.empty}</p>}
      {/* Kept while empty, so that a typo in "Resources" costs no one their viewport. */}
      <div class="gp-view" hidden={isEmpty}>
        <GraphView
          graph={graph}
          selectedNodes={selection?.nodes ?? []}
          selectedEdges={selection?.edges ?? []}
          still={selection?.still}
          focus={session.graphFocus.value}
          onFocus={(name) => {
            session.graphFocus.value = name;
          }}
          onSelectNodes={(nodes) => {
            session.selection.value = nodes.length > 0 ? selectNodes(analysis, nodes, "graph") : undefined;
          }}
          onSelectEdges={(edges) => {
            session.selection.value = selectEdges(analysis, edges, "graph");
          }}
        />
      </div>
      {stale && (
        <div class="notice warning gp-stale">
          <p>{text.stale}</p>
        </div>
      )}
      {exportFailed && (
        <div class="notice danger gp-notice" role="alert">
          <p>{text.exportFailed}</p>
        </div>
      )}
      <div class="gp-foot">
        <p title={text.summaryHint}>{summarise(graph, text)}</p>
        <div class="gp-export" hidden={isEmpty}>
          <span class="muted">{text.export}</span>
          {FORMATS.map((format) => (
            <button
              key={format.name}
              type="button"
              class="button quiet"
              aria-label={text.exportAs(format.name)}
              disabled={stale}
              onClick={() => save(graph, format)}
            >
              {format.name}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
