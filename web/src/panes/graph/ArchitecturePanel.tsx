import { useRef } from "preact/hooks";
import type { Analysis } from "../../engine/protocol";
import { ArchitectureView, type ArchitectureViewProps } from "../../graph/architecture/ArchitectureView";
import { useSession } from "../../state/context";
import type { ForText } from "../../state/session";
import { useShown } from "../../ui/use-shown";
import { useArchitecture } from "./use-architecture";

export type PanelProps = Omit<ArchitectureViewProps, "architecture" | "subject"> & { analysis: ForText<Analysis> };

const NOTHING = { architecture: { items: [], lines: [] }, subject: "" };

/** The architecture of the session's template. While hidden, it asks the engine nothing. */
export function ArchitecturePanel({ analysis, ...props }: PanelProps) {
  const root = useRef<HTMLDivElement>(null);
  const shown = useArchitecture(useSession(), analysis, useShown(root).value);
  return (
    <div class="gp-view" ref={root}>
      <ArchitectureView {...props} {...(shown ?? NOTHING)} />
    </div>
  );
}
