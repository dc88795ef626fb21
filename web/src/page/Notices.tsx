import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useMessages } from "../i18n/messages";
import { CLOSE_ICON } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { messages } from "./messages";
import { usePlayground } from "./playground";

/** A passing notice stays long enough to be read. */
const PASSING_MS = { least: 4000, perCharacter: 60 };

export function Notices() {
  const text = useMessages(messages);
  const { notice, drafts, session } = usePlayground();
  const [dismissed, setDismissed] = useState<string | undefined>(undefined);
  const trouble = drafts.store.trouble.value;
  const current = notice.value;
  const words = current?.say(session.language.value) ?? "";
  const clear = () => {
    notice.value = undefined;
  };
  useEffect(() => setDismissed(undefined), [trouble]);
  useLayoutEffect(() => {
    if (current?.kind !== "passing") return;
    const timer = setTimeout(clear, PASSING_MS.least + PASSING_MS.perCharacter * words.length);
    return () => clearTimeout(timer);
  }, [current]);
  return (
    <>
      {trouble && trouble !== dismissed && (
        <div class="notice warning" role="alert">
          <p>{text.storage[trouble]}</p>
          <IconButton path={CLOSE_ICON} label={text.dismiss} onClick={() => setDismissed(trouble)} />
        </div>
      )}
      {current?.kind === "failure" && (
        <div class="notice danger" role="alert">
          <p>{words}</p>
          <IconButton path={CLOSE_ICON} label={text.dismiss} onClick={clear} />
        </div>
      )}
      <div class="page-toast" role="status">
        {current?.kind === "passing" && <p>{words}</p>}
      </div>
    </>
  );
}
