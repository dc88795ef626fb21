import { fetchText } from "../files/read";
import type { Engine, Library } from "./document";

/** The built-in course is part of the release, so it works offline. Its addresses only serve to resolve links. */
const BUILT_IN = "rosplay:/";

/** The address of a course's file, given what follows `?course=`, and the means to read its files. */
export function openLibrary(engine: Engine, parameter?: string): Library & { address: string } {
  if (parameter === undefined) return { engine, address: `${BUILT_IN}in-depth/course.md`, read: readBuiltIn };
  const url = URL.canParse(parameter, document.baseURI) ? new URL(parameter, document.baseURI) : undefined;
  if (url?.pathname.endsWith("/")) url.pathname += "course.md";
  if (url) url.hash = "";
  return { engine, address: url?.href ?? parameter, read: fetchText };
}

async function readBuiltIn(address: string): Promise<string> {
  const name = address.slice(BUILT_IN.length, -".md".length);
  return (await import(`../../lessons/${name}.md`)).default;
}
