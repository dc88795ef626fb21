import { useState } from "preact/hooks";
import type { Opening } from "../drafts/keeper";
import { useMessages } from "../i18n/messages";
import { Dialog } from "../ui/Dialog";
import { HeaderButton } from "../ui/HeaderButton";
import { DraftList } from "./DraftList";
import { messages } from "./draft-messages";
import { usePlayground } from "./playground";

const ICON = "M2.4 8a5.6 5.6 0 1 0 1.7-4L2.4 5.7M2.4 2.6v3.1h3.1M8 5.2V8l2 1.4";

export function DraftsButton() {
  const text = useMessages(messages);
  const playground = usePlayground();
  const { drafts } = playground;
  const [open, setOpen] = useState<boolean>(false);
  function show() {
    drafts.save();
    setOpen(true);
  }
  function openDraft(opening: Opening) {
    if (opening.id !== drafts.id.value) playground.open(opening);
    setOpen(false);
  }
  return (
    <>
      <HeaderButton icon={ICON} label={text.drafts} onClick={show} />
      {open && (
        <Dialog title={text.drafts} onClose={() => setOpen(false)}>
          <DraftList keeper={drafts} onOpen={openDraft} />
        </Dialog>
      )}
    </>
  );
}
