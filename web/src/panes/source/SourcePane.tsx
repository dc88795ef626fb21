import { useId } from "preact/hooks";
import { useEditor } from "../../editor/use-editor";
import { useMessages } from "../../i18n/messages";
import { bindSource } from "./binding";
import { messages } from "./messages";
import "./source.css";

export function SourcePane() {
  const hintId = useId();
  const host = useEditor((view, session, shown) => bindSource(view, session, shown, hintId));
  return (
    <div class="source">
      <div class="ed-host" ref={host} />
      <p id={hintId} hidden>
        {useMessages(messages).tabHint}
      </p>
    </div>
  );
}
