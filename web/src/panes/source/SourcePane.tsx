import { useId, useMemo } from "preact/hooks";
import { useEditor } from "../../editor/use-editor";
import { useMessages } from "../../i18n/messages";
import { useSession } from "../../state/context";
import { bindSource } from "./binding";
import { AddFileButton, FileDialogs, FileTabs, MissingFileHint } from "./Files";
import { messages } from "./messages";
import { NamePanel } from "./NamePanel";
import { Names } from "./names";
import { Outline } from "./Outline";
import "./source.css";
import "./source-panels.css";

export function SourcePane() {
  const session = useSession();
  const hintId = useId();
  const names = useMemo(() => new Names(session), [session]);
  const host = useEditor((view, session, shown) => bindSource(view, session, shown, { hintId, names }));
  return (
    <div class="source">
      <FileTabs />
      <div class="ed-host" ref={host} />
      <NamePanel names={names} />
      <MissingFileHint />
      <FileDialogs />
      <p id={hintId} hidden>
        {useMessages(messages).tabHint}
      </p>
    </div>
  );
}

/** For the pane's title bar. */
export function SourceTools() {
  return (
    <>
      <Outline />
      <AddFileButton />
    </>
  );
}
