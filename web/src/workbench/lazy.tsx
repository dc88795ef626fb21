import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useMessages } from "../i18n/messages";
import { messages } from "./messages";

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
    if (!failed) return <p class="wb-placeholder">{text.loading}</p>;
    return (
      <p class="wb-placeholder" role="alert">
        {text.partFailed}
        <button type="button" class="button" onClick={attempt}>
          {text.retry}
        </button>
      </p>
    );
  };
}
