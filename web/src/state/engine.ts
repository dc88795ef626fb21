import type { ReadonlySignal } from "@preact/signals";
import type { EngineClient } from "../engine/client";
import type { Language } from "../i18n/language";

export type SessionEngine = Pick<
  EngineClient,
  "status" | "loads" | "schemaChanges" | "restart" | "call" | "latest" | "aside" | "urgent"
>;

/** The shared engine, answering in one session's language. An effect that asks it runs again when that or the schemas change. */
export function speaking(client: EngineClient, language: ReadonlySignal<Language>): SessionEngine {
  const translated = <R extends object>(request: R): R => {
    void client.schemaChanges.value;
    return { language: language.value, ...request };
  };
  return {
    status: client.status,
    loads: client.loads,
    schemaChanges: client.schemaChanges,
    restart: () => client.restart(),
    call: (method, request) => client.call(method, translated(request)),
    latest: (lane, method, request) => client.latest(lane, method, translated(request)),
    aside: (lane, method, request) => client.aside(lane, method, translated(request)),
    urgent: (lane, method, request) => client.urgent(lane, method, translated(request)),
  };
}
