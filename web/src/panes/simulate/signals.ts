// The signals of an operation, and the edits that the pane makes to them.

import type { Signal } from "../../engine/types";
import type { Run, Wait } from "./run";
import type { Settings, Simulation } from "./simulation";

export const STATUSES = ["SUCCESS", "WARNING", "FAILURE"] as const;

/** With a `sender` if a script sends it. */
export type Planned = Signal & { sender?: string };

export function plannedSignals({ operation, result }: Run): Planned[] {
  return [...(operation.signals ?? []), ...result.scriptSignals].sort((a, b) => a.at - b.at);
}

/** Scripts write `Status` as well as `status`. */
const keyOf = (body: object, field: string) => Object.keys(body).find((key) => key.toLowerCase() === field) ?? field;

export function fieldOf(body: object, field: string): string {
  return asText((body as Record<string, unknown>)[keyOf(body, field)]);
}

export const statusOf = (body: object) => fieldOf(body, "status").trim().toUpperCase() || "SUCCESS";

export function asText(value: unknown): string {
  return typeof value === "string" ? value : value === undefined || value === null ? "" : JSON.stringify(value);
}

/** The body with some fields set. An empty one is left out, and one that reads the same keeps its type. */
export function withFields(body: object, fields: Record<string, string>): object {
  const changed: Record<string, unknown> = { ...body };
  for (const [field, value] of Object.entries(fields)) {
    if (value === "") delete changed[keyOf(body, field)];
    else if (value !== fieldOf(body, field)) changed[keyOf(body, field)] = value;
  }
  return changed;
}

/**
 * The settings with each signal replaced by what `edit` makes of it. The engine sends all of the scripts' signals or
 * none, so a change to one of them writes them all into the scenario.
 */
export function rewrite(run: Run, edit: (signal: Planned) => Signal | undefined): Settings {
  const scripted = run.result.scriptSignals;
  const takesOver = scripted.some((signal) => edit(signal) !== signal);
  const signals = [...(run.operation.signals ?? []), ...(takesOver ? scripted : [])]
    .flatMap((signal) => edit(signal) ?? [])
    .map(({ at, handle, body }) => ({ at, handle, body }));
  return takesOver ? { signals, sendScriptSignals: false } : { signals };
}

/**
 * When a signal sent now arrives: a second on, so that what was already shown stays true, yet ahead of the verdict
 * that the wait would otherwise get. After the wait, this steps back into its last second.
 */
export function arrival({ start, end, stallsAt }: Wait, time: number): number {
  const next = Math.max(start, Math.floor(time) + 1);
  if (next < end || (next === end && stallsAt !== undefined)) return next;
  if (time >= end) return Math.max(end - 1, (start + end) / 2);
  return (Math.max(start, time) + end) / 2;
}

/** Sends a signal to a wait's handle and moves the clock to its arrival. A pause that the user made is kept. */
export function send(simulation: Simulation, wait: Wait, body: object, handle = wait.handle): void {
  const { time, cursor, playing, stalledOn } = simulation.player;
  const at = Math.floor(arrival(wait, time.peek()) * 100) / 100;
  const play = playing.peek() || !!stalledOn.peek() || cursor.peek() >= wait.bar.ended;
  const signals = [...(simulation.settings.peek().signals ?? []), { at, handle, body }];
  simulation.change({ signals }, { time: () => at, play });
}

/** Drops the signals that would end a wait, and moves the clock to where it then runs out. */
export function skipToTimeout(simulation: Simulation, run: Run, wait: Wait): void {
  const now = simulation.player.time.peek();
  const isDropped = ({ handle, at }: Signal) => handle === wait.handle && (at > now || at >= wait.end);
  const changes = rewrite(run, (signal) => (isDropped(signal) ? undefined : signal));
  const time = ({ waits }: Run) => waits.find(({ resource }) => resource === wait.resource)?.end ?? wait.deadline;
  simulation.change(changes, { time, play: true });
}
