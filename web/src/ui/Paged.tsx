import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { defineMessages, useMessages } from "../i18n/messages";
import "./stack-panes.css";

const messages = defineMessages({
  en: { more: (n: number) => `Show ${n} more` },
  zh: { more: (n) => `显示其余 ${n} 条` },
  ja: { more: (n) => `残り ${n} 件を表示` },
});

interface PagedProps<T> {
  items: T[];
  label?: string;
  /** How many to show before the rest is asked for. */
  first?: number;
  /** Gives an `li`. */
  children(item: T, index: number): ComponentChildren;
}

/** A list that is drawn often and may be long, so only its start shows until the user wants the rest. */
export function Paged<T>({ items, label, first = 60, children }: PagedProps<T>) {
  const text = useMessages(messages);
  const [all, setAll] = useState<boolean>(false);
  if (items.length === 0) return null;
  return (
    <>
      <ul aria-label={label}>{(all ? items : items.slice(0, first)).map(children)}</ul>
      {!all && items.length > first && (
        <button type="button" class="link-button paged-more" onClick={() => setAll(true)}>
          {text.more(items.length - first)}
        </button>
      )}
    </>
  );
}
