import "../ui/tokens.css";
import "../ui/controls.css";
import { useSignalEffect } from "@preact/signals";
import { useMessages } from "../i18n/messages";
import { WithLessons } from "../lessons/entry";
import { EncodingDialog } from "../ui/encoding-offer";
import { Workbench } from "../workbench/Workbench";
import { DropTarget } from "./DropTarget";
import { Header } from "./Header";
import { messages } from "./messages";
import { Notices } from "./Notices";
import { usePlayground } from "./playground";
import "./page.css";

export function Page() {
  const text = useMessages(messages);
  const playground = usePlayground();
  const { ready, title } = playground;
  const offer = playground.files.offer.value;
  useSignalEffect(() => {
    document.title = title.value ? `${title.value} · rosplay` : "rosplay";
  });
  return (
    <>
      <Header />
      <main class="page-main">
        <Notices />
        {ready.value ? (
          <WithLessons host={playground}>{(isOpen) => <Workbench twoColumns={isOpen} />}</WithLessons>
        ) : (
          <div class="page-waiting">
            <progress aria-label={text.loadingTemplate} />
            <p aria-hidden="true">{text.loadingTemplate}</p>
          </div>
        )}
        <DropTarget />
        {offer && <EncodingDialog key={offer.name} {...offer} />}
      </main>
    </>
  );
}
