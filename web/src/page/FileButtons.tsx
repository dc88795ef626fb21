import { useEffect, useRef, useState } from "preact/hooks";
import { useMessages } from "../i18n/messages";
import { takeProgressFiles } from "../lessons/class/dropped";
import { HeaderButton } from "../ui/HeaderButton";
import { messages } from "./messages";
import { usePlayground } from "./playground";
import { DOWNLOAD_ICON, saveTemplate } from "./save";

const OPEN_ICON = "M2 12.5v-9h4l1.5 1.7H13v2M2 12.5l1.8-5.3h10.7l-1.8 5.3z";

/** Listens ahead of the editor, for as long as the component lives. */
function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
) {
  useEffect(() => {
    addEventListener(name, listener, true);
    return () => removeEventListener(name, listener, true);
  }, []);
}

/** Ctrl or Command with a letter, in place of what the browser would do to the page itself. */
function useShortcut(letter: string, action: () => void) {
  useWindowEvent("keydown", (event) => {
    const isCommand = /Mac|iP/.test(navigator.platform) ? event.metaKey : event.ctrlKey;
    if (!isCommand || event.altKey || event.shiftKey || event.key?.toLowerCase() !== letter) return;
    event.preventDefault();
    action();
  });
}

export function OpenButton() {
  const text = useMessages(messages);
  const playground = usePlayground();
  const input = useRef<HTMLInputElement>(null);
  const choose = () => input.current?.click();
  useShortcut("o", choose);
  return (
    <>
      <HeaderButton icon={OPEN_ICON} label={text.open} hint={text.openHint} onClick={choose} />
      <input
        type="file"
        hidden
        ref={input}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void playground.openFile(file);
          // So that choosing the same file again is a change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function SaveButton() {
  const text = useMessages(messages);
  const { title, session } = usePlayground();
  const save = () => saveTemplate(title.value ?? "", session.template.value);
  useShortcut("s", save);
  return <HeaderButton icon={DOWNLOAD_ICON} label={text.save} hint={text.saveHint} onClick={save} />;
}

/** Opens a file that is dropped anywhere on the page. */
export function DropTarget() {
  const text = useMessages(messages);
  const playground = usePlayground();
  const [over, setOver] = useState<boolean>(false);
  function takeFiles(event: DragEvent): File[] {
    if (!event.dataTransfer?.types.includes("Files")) return [];
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === "dragover");
    return [...event.dataTransfer.files];
  }
  useWindowEvent("dragover", takeFiles);
  useWindowEvent("dragleave", (event) => event.relatedTarget || setOver(false));
  useWindowEvent("drop", async (event) => {
    const files = takeFiles(event);
    if (await takeProgressFiles(files)) return;
    const [file, another] = files;
    if (another) playground.fail((language) => messages[language].oneFile);
    else if (file) void playground.openFile(file);
  });
  return over ? <p class="page-drop">{text.drop}</p> : null;
}
