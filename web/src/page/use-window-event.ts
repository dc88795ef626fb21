import { useEffect } from "preact/hooks";

/** Listens ahead of the editor, for as long as the component lives. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  useEffect(() => {
    addEventListener(name, listener, true);
    return () => removeEventListener(name, listener, true);
  }, []);
}
