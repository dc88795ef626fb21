// The way into a nested stack, and the way back.

import type { GraphNode } from "../../engine/types";
import { printable } from "../../graph/text";
import { useMessages } from "../../i18n/messages";
import { useSession } from "../../state/context";
import type { Path } from "../../state/levels";
import { IconButton } from "../../ui/IconButton";
import { messages } from "./messages";

const BACK_ICON = "M13 8H3M7 4L3 8l4 4";

export function Trail({ path, onLeave }: { path: Path; onLeave(depth: number): void }) {
  const text = useMessages(messages);
  const above = [text.top, ...path.slice(0, -1)];
  return (
    <nav class="gp-trail" aria-label={text.trail}>
      <IconButton path={BACK_ICON} label={text.back} onClick={() => onLeave(path.length - 1)} />
      {above.map((name, depth) => (
        <button key={depth} type="button" class="button quiet" onClick={() => onLeave(depth)}>
          {printable(name)}
        </button>
      ))}
      <strong aria-current="location">{printable(path.at(-1) ?? "")}</strong>
    </nav>
  );
}

/** What can be done with the selected node: open it, or supply the file that it needs. */
export function NodeOffer({ node, onOpen }: { node: GraphNode | undefined; onOpen(name: string): void }) {
  const text = useMessages(messages);
  const session = useSession();
  if (!node || node.excluded) return null;
  const { name, children, missing } = node;
  if (children) {
    return (
      <div class="gp-offer">
        <button type="button" class="button primary" title={text.openHint} onClick={() => onOpen(name)}>
          {text.open(printable(name), children.nodes.length)}
        </button>
      </div>
    );
  }
  if (!missing) return null;
  return (
    <div class="notice gp-offer">
      <p>{text.missing(printable(missing))}</p>
      {!session.readOnly.value && (
        <button type="button" class="button" onClick={() => session.askForFile(missing)}>
          {text.addFile}
        </button>
      )}
    </div>
  );
}
