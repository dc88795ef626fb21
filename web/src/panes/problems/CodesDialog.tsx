import { useLayoutEffect, useRef } from "preact/hooks";
import entries from "../../engine/codes.json";
import { useMessages } from "../../i18n/messages";
import { useSession } from "../../state/context";
import { Dialog } from "../../ui/Dialog";
import { messages } from "./messages";
import "./codes.css";

type Severity = "error" | "warning" | "info";

/** Every code with its explanation, opened at one of them. */
export function CodesDialog({ code, onClose }: { code: string; onClose(): void }) {
  const text = useMessages(messages);
  const language = useSession().language.value;
  const chosen = useRef<HTMLElement>(null);
  // The dialog has opened by now, as a child's effects run first.
  useLayoutEffect(() => {
    const section = chosen.current;
    section?.focus({ preventScroll: true });
    section?.parentElement?.scrollTo(0, section.offsetTop - section.parentElement.offsetTop);
  }, []);
  return (
    <Dialog title={text.codes} onClose={onClose}>
      {entries.map((entry) => (
        <section
          key={entry.code}
          class="codes-entry"
          {...(entry.code === code && { ref: chosen, tabIndex: 0, "aria-current": true })}
        >
          <h3>
            <code>{entry.code}</code>{" "}
            <span class="muted">{(entry.severities.split(" ") as Severity[]).map((one) => text[one]).join(" / ")}</span>
          </h3>
          <p>{entry[language]}</p>
          {entry.example && <pre>{entry.example}</pre>}
        </section>
      ))}
    </Dialog>
  );
}
