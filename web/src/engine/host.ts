import { checkRelease, compileWasm, describe, type Progress } from "./download";
import { type Instance, startInstance } from "./instance";
import type { Method } from "./protocol";

/** Wasm memory never shrinks, so an instance that one request has inflated is replaced. */
const MOST_MEMORY = 400 << 20;
/** The engine's whole reply when a template needs Fn::Jq, and that has not been loaded. */
const NEEDS_JQ = "needs-jq";

/** Sends a JSON request to the engine and gives its raw reply; see `decodeReply`. */
export type Host = (method: Method, request: string) => Promise<string>;

/** Keeps a live instance of the engine whatever a request does. Without `compiled`, loads it from beside this script. */
export async function startHost(compiled?: WebAssembly.Module, onProgress?: Progress): Promise<Host> {
  const module = compiled ? checkRelease("rosplay.wasm", compiled) : await compileWasm("rosplay.wasm");
  let jqModule: WebAssembly.Module | undefined;
  let jq: Instance | undefined;
  let instance: Instance | undefined = await startInstance(module, runJq);

  function runJq(request: string): string | undefined {
    try {
      return jq?.call("run", request);
    } catch {
      jq = undefined;
      return "";
    }
  }

  async function attempt(method: string, request: string): Promise<string> {
    instance ??= await startInstance(module, runJq);
    try {
      const reply = instance.call(method, request);
      if (instance.memoryBytes() > MOST_MEMORY) instance = undefined;
      if (jq && jq.memoryBytes() > MOST_MEMORY) jq = undefined;
      return reply;
    } catch (problem) {
      instance = await startInstance(module, runJq);
      return instance.call("refuse", JSON.stringify({ method, request, cause: describe(problem) }));
    }
  }

  async function answer(method: Method, request: string): Promise<string> {
    const reply = await attempt(method, request);
    if (reply !== NEEDS_JQ) return reply;
    jqModule ??= await compileWasm("rosplay-jq.wasm", onProgress);
    jq = await startInstance(jqModule);
    const second = await attempt(method, request);
    // Asking for jq although it was loaded means that a script killed it.
    return second === NEEDS_JQ ? attempt("refuse", JSON.stringify({ method, request, cause: "in Fn::Jq" })) : second;
  }

  let queue: Promise<unknown> = Promise.resolve();
  return (method, request) => {
    const reply = queue.then(() => answer(method, request));
    queue = reply.catch(() => {});
    return reply;
  };
}
