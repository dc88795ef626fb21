import { useState } from "preact/hooks";
import { defineMessages, useMessages } from "../i18n/messages";
import type { Work } from "../share/work";
import { Dialog } from "../ui/Dialog";
import { lazy } from "../workbench/lazy";
import { HeaderButton } from "./HeaderButton";
import { usePlayground } from "./playground";

const ICON = "M5 4.5L1.5 8 5 11.5M11 4.5L14.5 8 11 11.5M9 3L7 13";

const messages = defineMessages({
  en: { embed: "Embed", title: "Embed in a web page" },
  zh: { embed: "嵌入", title: "嵌入到网页" },
  ja: { embed: "埋め込み", title: "ウェブページに埋め込む" },
});

const SnippetForm = lazy(async () => (await import("../embed/snippet/SnippetForm")).SnippetForm);

export function EmbedButton() {
  const text = useMessages(messages);
  const { secrets } = usePlayground();
  const [shown, setShown] = useState<{ work: Work; withheld: string[] } | undefined>(undefined);
  return (
    <>
      <HeaderButton icon={ICON} label={text.embed} hint={text.title} onClick={() => setShown(secrets.publicWork())} />
      {shown && (
        <Dialog title={text.title} onClose={() => setShown(undefined)}>
          <SnippetForm {...shown} />
        </Dialog>
      )}
    </>
  );
}
