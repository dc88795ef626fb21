import { EngineClient } from "./client";

let client: EngineClient | undefined;

/** The one worker of this document, however many playgrounds it holds. Scripts all sit in the root of dist/. */
export function sharedClient(): EngineClient {
  client ??= new EngineClient(new URL(`worker.js?v=${WORKER_VERSION}`, import.meta.url));
  return client;
}
