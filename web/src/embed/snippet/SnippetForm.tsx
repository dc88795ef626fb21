import { useEffect, useRef, useState } from "preact/hooks";
import { LANGUAGES, type Language } from "../../i18n/language";
import { useMessages } from "../../i18n/messages";
import { explainLinkFailure } from "../../share/messages";
import type { Work } from "../../share/work";
import { useSession } from "../../state/context";
import { PANE_NAMES, type PaneName } from "../../state/session";
import { messages as workbenchMessages } from "../../workbench/messages";
import { DEFAULT_HEIGHT, LEAST_HEIGHT, THEMES, type Theme } from "../appearance";
import { defaultPanes } from "../options";
import { messages } from "./messages";
import { type Choices, type Snippets, writeSnippets } from "./write";
import "./snippet.css";

const KINDS = ["script", "iframe"] as const;
const FOLDER = new URL(".", import.meta.url);
const IS_LOCAL = /^(localhost|127\.[\d.]+|\[::1\])$/.test(FOLDER.hostname);

/** Writes the HTML that embeds `work`. `withheld` names the secret values that were taken out of it. */
export function SnippetForm({ work, withheld }: { work: Work; withheld: string[] }) {
  const text = useMessages(messages);
  const language = useSession().language.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const [kind, setKind] = useState<(typeof KINDS)[number]>("script");
  const [choices, setChoices] = useState<Choices>(() => ({
    panes: PANE_NAMES.filter((pane) => defaultPanes(work).includes(pane) || hasContent(work, pane)),
    theme: "auto",
    height: DEFAULT_HEIGHT,
    readOnly: false,
  }));
  const [snippets, setSnippets] = useState<Snippets | undefined>(undefined);
  const [status, setStatus] = useState<string>("");

  useEffect(() => {
    let isWanted = true;
    setStatus("");
    writeSnippets(work, choices, FOLDER.href, text.frameTitle).then(
      (written) => isWanted && setSnippets(written),
      (problem) => setStatus(explainLinkFailure(problem, language)),
    );
    return () => {
      isWanted = false;
    };
  }, [work, choices, kind]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(snippets?.[kind] ?? "");
      setStatus(text.copied);
    } catch {
      // There is no clipboard on plain http, and the user may have refused it.
      field.current?.select();
      setStatus(text.copyByHand);
    }
  }

  return (
    <div class="snippet">
      <fieldset class="snippet-kinds">
        <legend class="visually-hidden">{text.kind}</legend>
        {KINDS.map((one) => (
          <label key={one}>
            <input type="radio" name="snippet-kind" checked={one === kind} onChange={() => setKind(one)} />
            <strong>{text.kinds[one][0]}</strong> <small>{text.kinds[one][1]}</small>
          </label>
        ))}
      </fieldset>
      <ChoiceFields choices={choices} onChange={(change) => setChoices({ ...choices, ...change })} />
      <textarea class="input" ref={field} readOnly rows={9} aria-label={text.snippet} value={snippets?.[kind] ?? ""} />
      {withheld.length > 0 && <p class="muted">{text.withheld(withheld.join(", "))}</p>}
      <p class="muted">{IS_LOCAL ? text.local : kind === "script" && text.needsCors}</p>
      <div class="snippet-actions">
        <p role="status">{status}</p>
        <a class="button" href={snippets?.address} target="_blank" rel="noopener">
          {text.preview}
        </a>
        <button type="button" class="button primary" disabled={!snippets} onClick={copy}>
          {text.copy}
        </button>
      </div>
    </div>
  );
}

function hasContent({ scenario, baseline }: Work, pane: PaneName): boolean {
  return (pane === "simulate" && scenario.length > 0) || (pane === "changes" && baseline !== undefined);
}

function ChoiceFields({ choices, onChange }: { choices: Choices; onChange(change: Partial<Choices>): void }) {
  const text = useMessages(messages);
  const titles = useMessages(workbenchMessages).panes;
  const isShown = (pane: PaneName) => choices.panes.includes(pane);
  return (
    <>
      <fieldset class="snippet-row">
        <legend>{text.panes}</legend>
        {PANE_NAMES.map((pane) => (
          <label key={pane}>
            <input
              type="checkbox"
              checked={isShown(pane)}
              disabled={isShown(pane) && choices.panes.length === 1}
              onChange={() => onChange({ panes: PANE_NAMES.filter((one) => isShown(one) !== (one === pane)) })}
            />
            {titles[pane]}
          </label>
        ))}
      </fieldset>
      <div class="snippet-row">
        <label>
          {text.theme}
          <select class="input" onChange={({ currentTarget }) => onChange({ theme: currentTarget.value as Theme })}>
            {(Object.keys(THEMES) as Theme[]).map((theme) => (
              <option key={theme} value={theme}>
                {text.themes[theme]}
              </option>
            ))}
          </select>
        </label>
        <label>
          {text.language}
          <select
            class="input"
            onChange={({ currentTarget }) => onChange({ language: (currentTarget.value as Language) || undefined })}
          >
            <option value="">{text.automatic}</option>
            {Object.entries(LANGUAGES).map(([language, name]) => (
              <option key={language} value={language} lang={language}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label>
          {text.height}
          <input
            class="input"
            type="number"
            min={LEAST_HEIGHT}
            step={20}
            defaultValue={DEFAULT_HEIGHT}
            onInput={({ currentTarget }) =>
              onChange({ height: Math.max(LEAST_HEIGHT, Math.round(currentTarget.valueAsNumber || DEFAULT_HEIGHT)) })
            }
          />
        </label>
        <label>
          <input
            type="checkbox"
            checked={choices.readOnly}
            onChange={() => onChange({ readOnly: !choices.readOnly })}
          />
          {text.readOnly}
        </label>
      </div>
    </>
  );
}
