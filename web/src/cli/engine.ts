import { type Host, startHost } from "../engine/host";
import type { Method, Reply, Request } from "../engine/protocol";
import { decodeReply } from "../engine/reply";

// JavaScript would turn 8.0 into 8, round a long account ID and move the key "1" to the front, and ROS tells all
// those apart. So from a parameters file to the engine they travel in strings, behind a mark that no file can know.
const MARK = crypto.randomUUID();
const MARKED = new RegExp(`"${MARK}(text)?([^"]+)"`, "g");
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

function mark(json: string): string {
  return json.replace(STRING_OR_NUMBER, (token) => {
    if (token.startsWith('"')) return /^"\d+"$/.test(token) ? `"${MARK}text${token.slice(1)}` : token;
    const survives = String(Number(token)) === token && Math.abs(Number(token)) <= Number.MAX_SAFE_INTEGER;
    return survives ? token : `"${MARK}${token}"`;
  });
}

export function unmark(json: string): string {
  return json.replace(MARKED, (_, isText, token) => (isText ? `"${token}"` : token));
}

let host: Promise<Host> | undefined;

/** Loads the engine on first use. What `readData` gives is fit only to be sent back. */
export async function ask<M extends Method>(method: M, request: Request<M>): Promise<Reply<M>> {
  host ??= startHost();
  const reply = await (await host)(method, unmark(JSON.stringify(request)));
  return decodeReply<M>(method === "readData" ? mark(reply) : reply);
}
