import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** Builds and starts the engine without wasm. `expand` gives the time that it measured itself. */
export function startNative() {
  const cwd = fileURLToPath(new URL("../../../", import.meta.url));
  execFileSync("go", ["build", "-o", ".cache/native", "./build/native"], { cwd });
  const program = spawn(".cache/native", { cwd, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(program.stdout)[Symbol.asyncIterator]();
  return {
    async expand(requests) {
      program.stdin.write(JSON.stringify(requests));
      return { ownTime: Number((await lines.next()).value) };
    },
    stop: () => program.stdin.end(),
  };
}
