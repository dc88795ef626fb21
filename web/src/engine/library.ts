import { startHost } from "./host";
import { type Ignored, ignoredIn } from "./ignored";
import type { Engine, OperationResult, SimulateResult } from "./types";
import { decodeReply, encodeRequest } from "./wire";

export type * from "./types";

/** Loads rosplay.wasm from beside this module. The engine computes on the calling thread. */
export async function load(): Promise<Engine> {
  const host = await startHost();
  const call = async <M extends keyof Engine>(method: M, request: unknown) => {
    const encoded = encodeRequest(request);
    const ignored = ignoredIn(method, request);
    const reply = decodeReply<M>(await host(method, encoded));
    for (const one of ignored.reverse()) addWarning(reply, one);
    return reply;
  };
  return {
    expand: (request) => call("expand", request),
    check: (request) => call("check", request),
    useSchemas: (request) => call("useSchemas", request),
    plan: (request) => call("plan", request),
    simulate: (request) => call("simulate", request),
  };
}

function addWarning(
  reply: SimulateResult | Pick<OperationResult, "diagnostics">,
  { warning, operation }: Ignored,
): void {
  const owner = "operations" in reply ? reply.operations[operation] : reply;
  if (owner) owner.diagnostics.unshift(warning);
  else if ("operations" in reply) {
    // Only an operation has diagnostics, and only an error refuses one.
    const diagnostics = [{ ...warning, severity: "error" as const }];
    reply.operations.push({ status: "REFUSED", events: [], resources: [], retained: [], outputs: {}, diagnostics });
  }
}
