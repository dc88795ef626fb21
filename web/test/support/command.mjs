import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { dist } from "./server.mjs";

export const CLI = fileURLToPath(new URL("cli.js", dist));

/** Gives `{status, stdout, stderr}`. */
export function run(program, args, options) {
  const result = spawnSync(program, args, { encoding: "utf8", maxBuffer: 64 << 20, timeout: 900_000, ...options });
  // A program may end without reading its input.
  if (result.error && result.error.code !== "EPIPE") throw result.error;
  return result;
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A folder outside the checkout that lasts for one test file. Call it at the top level. */
export function useFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "rosplay test "));
  after(() => rmSync(folder, { recursive: true }));
  writeFiles(folder, files);
  return folder;
}

/** Runs `rosplay serve` until the test `t` ends, and gives the address that it prints. */
export async function startServing(t, cli, args = ["--port", "0"]) {
  const server = spawn(process.execPath, [cli, "serve", ...args], { stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(server, "exit");
  t.after(() => {
    server.kill();
    return ended;
  });
  for await (const line of createInterface(server.stdout)) return line;
  throw new Error("rosplay serve ended without printing an address");
}
