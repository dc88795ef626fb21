import { yamlLanguage } from "@codemirror/lang-yaml";
import { highlightCode } from "@lezer/highlight";
import { type ComponentChildren, h } from "preact";
import { useMemo } from "preact/hooks";
import { highlighter } from "../editor/syntax";

/** A code block. YAML and JSON get the editor's colours. */
export function Code({ text, language = "" }: { text: string; language?: string }) {
  const content = useMemo(() => (/^(ya?ml|json)\b/i.test(language) ? colour(text) : text), [text, language]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which the keyboard must be able to do.
    <pre class="ls-code" data-plain={!language || undefined} tabIndex={0}>
      <code>{content}</code>
    </pre>
  );
}

function colour(text: string): ComponentChildren[] {
  const pieces: ComponentChildren[] = [];
  const put = (piece: string, classes?: string) => pieces.push(classes ? h("span", { class: classes }, piece) : piece);
  highlightCode(text, yamlLanguage.parser.parse(text), highlighter, put, () => put("\n"));
  return pieces;
}
