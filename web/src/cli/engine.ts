import { type Host, startHost } from "../engine/host";
import type { Method, Reply, Request } from "../engine/protocol";
import { decodeReply } from "../engine/reply";

// JavaScript would turn 8.0 into 8 and round a long account ID, and ROS tells those apart. So such a number
// travels from a parameters file to the engine inside a string, behind a mark that no file can know.
const MARK = crypto.randomUUID();
const MARKED_NUMBER = new RegExp(`"${MARK}([^"]+)"`, "g");
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.eE+-]*)/g;

function markNumbers(json: string): string {
  return json.replace(STRING_OR_NUMBER, (token, number?: string) =>
    number && !(String(Number(number)) === number && Math.abs(Number(number)) <= Number.MAX_SAFE_INTEGER)
      ? `"${MARK}${number}"`
      : token,
  );
}

let host: Promise<Host> | undefined;

/** Loads the engine on first use. What `readData` gives is fit only to be sent back. */
export async function ask<M extends Method>(method: M, request: Request<M>): Promise<Reply<M>> {
  host ??= startHost();
  const reply = await (await host)(method, JSON.stringify(request).replace(MARKED_NUMBER, "$1"));
  return decodeReply<M>(method === "readData" ? markNumbers(reply) : reply);
}
