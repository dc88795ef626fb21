import type { ArchitectureRequest } from "../../engine/protocol";
import type { Path } from "../../state/levels";
import type { Session } from "../../state/session";

export type Analyzed = NonNullable<Session["analysis"]["value"]>;

/** Asks about the text of an analysis, which is not the editor's while that has a syntax error. */
export const architectureRequest = (session: Session, { texts }: Analyzed, path: Path): ArchitectureRequest => ({
  ...session.input.peek(),
  ...texts,
  path: [...path],
  preview: session.view.peek() === "preview",
  now: session.now,
});
