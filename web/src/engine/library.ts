import { startHost } from "./host";
import { decodeReply } from "./reply";
import type { Engine } from "./types";

export type * from "./types";

/** Loads rosplay.wasm from beside this module. The engine computes on the calling thread. */
export async function load(): Promise<Engine> {
  const host = await startHost();
  const call = async <M extends keyof Engine>(method: M, request: unknown) =>
    decodeReply<M>(await host(method, JSON.stringify(request ?? {})));
  return {
    expand: (request) => call("expand", request),
    plan: (request) => call("plan", request),
    simulate: (request) => call("simulate", request),
  };
}
