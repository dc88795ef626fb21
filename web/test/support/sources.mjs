import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../../", import.meta.url));

/** Bundles a TypeScript file, given by its path from the project's root, with the esbuild that the build uses. */
export function bundleSource(path) {
  const folder = mkdtempSync(join(tmpdir(), "rosplay-test-"));
  const options = ["--bundle", "--format=esm", "--tsconfig=web/tsconfig.json", "--log-level=warning"];
  const read = (name) => readFileSync(join(folder, name), { encoding: "utf8", flag: "a+" });
  try {
    const esbuild = ["run", "github.com/evanw/esbuild/cmd/esbuild"];
    execFileSync("go", [...esbuild, path, ...options, `--outfile=${join(folder, "out.js")}`], { cwd: root });
    return { js: read("out.js"), css: read("out.css") };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Imports a TypeScript file, which Node 20 cannot do by itself. */
export function importSource(path) {
  return import(`data:text/javascript,${encodeURIComponent(bundleSource(path).js)}`);
}
