import { mark, unmark } from "../engine/exact";
import { type Host, startHost } from "../engine/host";
import type { Method, Reply, Request } from "../engine/protocol";
import { decodeReply } from "../engine/reply";

let host: Promise<Host> | undefined;

/** Loads the engine on first use. What `readData` gives is fit only to be sent back. */
export async function ask<M extends Method>(method: M, request: Request<M>): Promise<Reply<M>> {
  host ??= startHost();
  const reply = await (await host)(method, unmark(JSON.stringify(request)));
  return decodeReply<M>(method === "readData" && !("simplify" in request) ? mark(reply) : reply);
}
