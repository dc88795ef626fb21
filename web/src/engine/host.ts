import { checkRelease, compileWasm, describe, type Progress } from "./download";
import { type Instance, startInstance } from "./instance";
import type { Method } from "./protocol";

/** Wasm memory never shrinks, so an instance that one request has inflated is replaced. */
const MOST_MEMORY = 400 << 20;
/** The small build's whole reply when a template needs Fn::Jq computed. */
const NEEDS_JQ = "needs-jq";

/** Sends a JSON request to the engine and gives its raw reply; see `decodeReply`. */
export type Host = (method: Method, request: string) => Promise<string>;

/** Keeps a live instance of the engine whatever a request does. Without `compiled`, loads it from beside this script. */
export async function startHost(compiled?: WebAssembly.Module, onProgress?: Progress): Promise<Host> {
  let module = compiled ? checkRelease("rosplay.wasm", compiled) : await compileWasm("rosplay.wasm");
  let instance: Instance | undefined = await startInstance(module);

  async function attempt(method: string, request: string): Promise<string> {
    instance ??= await startInstance(module);
    try {
      const reply = instance.call(method, request);
      if (instance.memoryBytes() > MOST_MEMORY) instance = undefined;
      return reply;
    } catch (problem) {
      instance = await startInstance(module);
      return instance.call("refuse", JSON.stringify({ method, request, cause: describe(problem) }));
    }
  }

  async function answer(method: Method, request: string): Promise<string> {
    const reply = await attempt(method, request);
    if (reply !== NEEDS_JQ) return reply;
    module = await compileWasm("rosplay-jq.wasm", onProgress);
    instance = undefined;
    return attempt(method, request);
  }

  let queue: Promise<unknown> = Promise.resolve();
  return (method, request) => {
    const reply = queue.then(() => answer(method, request));
    queue = reply.catch(() => {});
    return reply;
  };
}
