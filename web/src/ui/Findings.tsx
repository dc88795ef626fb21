import type { Diagnostic } from "../engine/types";
import { defineMessages, useMessages } from "../i18n/messages";
import { useSession } from "../state/context";
import { locator, spanMapper } from "../state/text";
import { Icon } from "./Icon";
import { Paged } from "./Paged";
import "./stack-panes.css";

const AT_FIRST = 3;
const LOOKS = {
  error: { tone: "danger", icon: "M8 14A6 6 0 108 2a6 6 0 000 12zM6 6l4 4M10 6l-4 4" },
  warning: { tone: "warning", icon: "M8 2.5l6 11H2zM8 7v2.5M8 11.6v.1" },
  info: { tone: "", icon: "M8 14A6 6 0 108 2a6 6 0 000 12zM8 7.5V11M8 5.2v.1" },
};

const messages = defineMessages({
  en: { show: "Show", line: (n: number) => `Line ${n}` },
  zh: { show: "查看", line: (n) => `第 ${n} 行` },
  ja: { show: "表示", line: (n) => `${n} 行目` },
});

interface FindingsProps {
  diagnostics: Diagnostic[];
  /** The text that their positions refer to. Absent when it is not the editor's, so that there is nowhere to go. */
  template?: string;
  /** Said above them. */
  title?: string;
}

/** Diagnostics of one severity in a box, each with a way to its place. */
export function Findings({ diagnostics, template, title }: FindingsProps) {
  const text = useMessages(messages);
  const session = useSession();
  if (!diagnostics[0]) return null;
  const { tone, icon } = LOOKS[diagnostics[0].severity];

  function show(diagnostic: Diagnostic, template: string) {
    const span = locator(template)(diagnostic);
    const current = session.template.peek();
    if (diagnostic.source === "parameters" && diagnostic.parameter) session.showField(diagnostic.parameter);
    else if (span) session.showSource(spanMapper(template, current)(span) ?? locator(current)(diagnostic) ?? span);
  }

  return (
    <div class={`notice findings ${tone}`}>
      <Icon path={icon} />
      <div>
        {title && <strong>{title}</strong>}
        <Paged items={diagnostics} first={AT_FIRST}>
          {(diagnostic, index) => {
            const { message, line, source, parameter } = diagnostic;
            const place = source === "parameters" ? parameter && text.show : line && text.line(line);
            return (
              <li key={index}>
                <span>{message}</span>{" "}
                {place && template !== undefined && source !== "before" ? (
                  <button type="button" class="link-button" onClick={() => show(diagnostic, template)}>
                    {place}
                  </button>
                ) : (
                  line && `(${text.line(line)})`
                )}
              </li>
            );
          }}
        </Paged>
      </div>
    </div>
  );
}
