import type { Method, Reply } from "./protocol";

/** A reply is one line of JSON, then any output text as it is: escaping it would cost more than writing it. */
export function decodeReply<M extends Method>(reply: string): Reply<M> {
  const end = reply.indexOf("\n");
  if (end < 0) return JSON.parse(reply);
  return { ...JSON.parse(reply.slice(0, end)), text: reply.slice(end + 1) };
}
