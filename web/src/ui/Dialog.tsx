import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { defineMessages, useMessages } from "../i18n/messages";
import { IconButton } from "./IconButton";
import "./overlays.css";

export const CLOSE_ICON = "M4 4l8 8M12 4l-8 8";

const messages = defineMessages({ en: { close: "Close" }, zh: { close: "关闭" }, ja: { close: "閉じる" } });

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const text = useMessages(messages);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      class="dialog"
      ref={dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton path={CLOSE_ICON} label={text.close} onClick={() => dialog.current?.close()} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
