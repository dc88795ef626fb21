// A lesson points into the template with a path: a section, or one of its declarations, as in "Resources.Web".

import type { Span } from "../engine/protocol";
import type { Engine } from "./document";

/** Every path, with its name's span, in the order of the text. */
export async function readPaths(engine: Engine, text: string): Promise<Map<string, Span>> {
  const { sections } = await engine.call("outline", { text });
  return new Map(
    sections.flatMap(({ name, span, children = [] }): [string, Span][] => [
      [name, span],
      ...children.map((child): [string, Span] => [`${name}.${child.name}`, child.span]),
    ]),
  );
}

/** The path in a link such as `#Resources.Web`. A pane's name, or a heading's anchor, has no dot after a capital. */
export function linkedPath(href: string): string | undefined {
  if (!/^#[A-Z]\w*\../.test(href)) return undefined;
  try {
    return decodeURIComponent(href.slice(1));
  } catch {
    return href.slice(1);
  }
}
