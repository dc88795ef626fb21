import { useEffect, useState } from "preact/hooks";
import { describe } from "../engine/download";
import { explainReadFailure } from "../files/messages";
import { useMessages } from "../i18n/messages";
import { useSession } from "../state/context";
import { FileError } from "./file-error";
import { messages } from "./messages";

export interface Loaded<T> {
  value?: T;
  problem?: unknown;
  retry(): void;
}

/** Loads again whenever one of `keys` changes. Until that is done, the earlier value stays. */
export function useLoaded<T>(keys: unknown[], load: () => Promise<T>): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, "retry">>({});
  const [tries, setTries] = useState<number>(0);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ value }),
      (problem) => isWanted && setState({ problem }),
    );
    return () => {
      isWanted = false;
    };
  }, [...keys, tries]);
  function retry() {
    setState({});
    setTries(tries + 1);
  }
  return { ...state, retry };
}

/** Takes the place of what has not loaded: not yet, or not at all. */
export function Pending({ loaded: { problem, retry }, failure }: { loaded: Loaded<unknown>; failure: string }) {
  const text = useMessages(messages);
  if (problem === undefined) return <p class="muted">{text.loading}</p>;
  return (
    <div class="ls-error" role="alert">
      <strong>{failure}</strong>
      <ErrorMessage problem={problem} />
      <button type="button" class="button" onClick={retry}>
        {text.retry}
      </button>
    </div>
  );
}

/** Mistakes in a file that opened all the same. */
export function ErrorList({ title, errors }: { title: string; errors: FileError[] }) {
  if (errors.length === 0) return null;
  return (
    <div class="ls-error" role="alert">
      <strong>{title}</strong>
      {errors.map((error) => (
        <ErrorMessage key={error} problem={error} />
      ))}
    </div>
  );
}

function ErrorMessage({ problem }: { problem: unknown }) {
  const text = useMessages(messages);
  const language = useSession().language.value;
  if (!(problem instanceof FileError)) return <p>{describe(problem)}</p>;
  const { address, line } = problem.place;
  if (line !== undefined) {
    return (
      <p>
        <code>{text.place(address, line)}</code>
        <br />
        {problem.say(language)}
      </p>
    );
  }
  // The usual advice, to download the file and open it, is no use for a course.
  const isUnreachable = (problem.cause as { reason?: string } | undefined)?.reason === "unreachable";
  return <p>{isUnreachable ? text.unreachable(address) : explainReadFailure(address, problem.cause, language)}</p>;
}
