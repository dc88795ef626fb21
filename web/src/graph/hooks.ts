import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Size } from "./layout/geometry";

/** The value, but with the identity that it had before for as long as its content is the same. */
export function useSame<T>(value: T): T {
  const last = useRef<{ given: T; json: string; kept: T }>(undefined);
  if (!last.current || last.current.given !== value) {
    const json = JSON.stringify(value);
    last.current = { given: value, json, kept: last.current?.json === json ? last.current.kept : value };
  }
  return last.current.kept;
}

/** Zero before the first measurement and while the element is hidden. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observed = element.current;
    if (!observed) return;
    const read = () => {
      const { clientWidth: width, clientHeight: height } = observed;
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    const observer = new ResizeObserver(read);
    observer.observe(observed);
    read();
    return () => observer.disconnect();
  }, []);
  return size;
}
