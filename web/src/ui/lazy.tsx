import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { defineMessages, useMessages } from "../i18n/messages";

const messages = defineMessages({
  en: {
    loading: "Loading…",
    partFailed: "This part could not be loaded. Check your connection, then retry or reload the page.",
    retry: "Retry",
  },
  zh: { loading: "正在加载…", partFailed: "这一部分加载失败。请检查网络，然后重试或刷新页面。", retry: "重试" },
  ja: {
    loading: "読み込み中…",
    partFailed: "この部分を読み込めませんでした。接続を確認し、再試行するかページを再読み込みしてください。",
    retry: "再試行",
  },
});

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return function Lazy(props) {
    const text = useMessages(messages);
    const [{ Loaded, failed }, setState] = useState<{ Loaded?: ComponentType<Props>; failed?: true }>({});
    const attempt = () => {
      setState({});
      load().then(
        (component) => setState({ Loaded: component }),
        () => setState({ failed: true }),
      );
    };
    useEffect(attempt, []);
    if (Loaded) return <Loaded {...props} />;
    if (!failed) return <p class="placeholder">{text.loading}</p>;
    return (
      <p class="placeholder" role="alert">
        {text.partFailed}
        <button type="button" class="button" onClick={attempt}>
          {text.retry}
        </button>
      </p>
    );
  };
}
