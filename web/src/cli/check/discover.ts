// Lists the files under a folder that may hold templates.

import type { Dirent } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import ignore, { type Ignore } from "ignore";
import { type Config, parentInRepository, pathInside } from "./config";

export interface Candidate {
  path: string;
  /** A file that the user named is a template, whatever it looks like. */
  isNamed: boolean;
}

export const isMarkdown = (path: string) => /\.(md|mdx|markdown)$/i.test(path);
export const isPage = (path: string) => isMarkdown(path) || /\.html?$/i.test(path);
const isData = (path: string) => /\.(ya?ml|json|template)$/i.test(path);

/** The .gitignore files that hold in a folder, the nearest first. */
type Ignores = { folder: string; rules: Ignore }[];

const statOf = (path: string) => stat(path).catch(() => undefined);

export async function candidatesIn(path: string, configIn: (folder: string) => Promise<Config>): Promise<Candidate[]> {
  if (path === "-" || !(await statOf(path))?.isDirectory()) return [{ path, isNamed: true }];
  const found: Candidate[] = [];

  async function walk(folder: string, outer: Ignores): Promise<void> {
    const entries: Dirent[] | undefined = await readdir(folder, { withFileTypes: true }).catch(() => undefined);
    // Reading it as a file reports why it cannot be read.
    if (!entries) return void found.push({ path: folder, isNamed: true });
    const ignores = [...(await ignoresIn(folder)), ...outer];
    const { excludes } = await configIn(folder);
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const inner = join(folder, entry.name);
      const isFolder = entry.isDirectory();
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      if (!(isFolder || isData(inner) || isPage(inner))) continue;
      if (isIgnored(ignores, inner, isFolder) || excludes(inner, isFolder)) continue;
      if (isFolder) await walk(inner, ignores);
      // A link to a folder could lead in a circle, and a pipe would never end.
      else if ((await statOf(inner))?.isFile()) found.push({ path: inner, isNamed: false });
    }
  }

  const above = await ignoresAbove(path);
  // Naming an ignored folder asks for what is in it.
  await walk(path, isIgnored(above, path, true) ? [] : above);
  return found;
}

async function ignoresIn(folder: string): Promise<Ignores> {
  const text = await readFile(join(folder, ".gitignore"), "utf8").catch(() => "");
  return text ? [{ folder, rules: ignore({ ignorecase: false }).add(text) }] : [];
}

/** Outside a repository, a .gitignore further up is somebody else's, unless the command runs there. */
async function ignoresAbove(folder: string): Promise<Ignores> {
  const all: Ignores = [];
  let top = resolve(folder);
  for (let parent = parentInRepository(top); parent; parent = parentInRepository(top)) {
    top = parent;
    all.push(...(await ignoresIn(top)));
  }
  if (await statOf(join(top, ".git"))) return all;
  return all.filter(({ folder }) => folder === resolve() || pathInside(".", folder));
}

function isIgnored(ignores: Ignores, path: string, isFolder: boolean): boolean {
  for (const { folder, rules } of ignores) {
    const { ignored, unignored } = rules.test(pathInside(folder, path) + (isFolder ? "/" : ""));
    if (ignored || unignored) return ignored;
  }
  return false;
}
