import { useRef } from "preact/hooks";

/** The value, but with the identity that it had before for as long as its content is the same. */
export function useSame<T>(value: T): T {
  const last = useRef<{ given: T; json: string; kept: T }>(undefined);
  if (!last.current || last.current.given !== value) {
    const json = JSON.stringify(value);
    last.current = { given: value, json, kept: last.current && last.current.json === json ? last.current.kept : value };
  }
  return last.current.kept;
}
