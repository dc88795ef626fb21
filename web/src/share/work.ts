import { batch } from "@preact/signals";
import type { Format, View } from "../engine/types";
import type { KeptInput, KeptOperation } from "../state/kept";
import type { Playback, Session } from "../state/session";

/** All that a link or a draft carries. docs/formats.md describes it; fields may be added, never changed. */
export interface Work {
  template: string;
  parameters: Record<string, unknown>;
  view: View;
  format?: Format;
  scenario: KeptOperation[];
  playback?: Playback;
  baseline?: KeptInput;
}

/** Fills in the defaults. The fields always come in one order, so equal work has equal JSON. */
export function newWork(parts: Partial<Work> & { template: string }): Work {
  const { template, parameters = {}, view = "expanded", format, scenario = [], baseline } = parts;
  const playback = scenario.length > 0 ? parts.playback : undefined;
  return { template: template.replace(/\r\n?/g, "\n"), parameters, view, format, scenario, playback, baseline };
}

/** The session's work, secrets included: see `SecretFilter` before it goes anywhere. */
export function workOf(session: Session): Work {
  return {
    template: session.template.value,
    parameters: session.parameters.value,
    view: session.view.value,
    format: session.format.value,
    scenario: session.scenario.value,
    playback: session.playback.value,
    baseline: session.baseline.value,
  };
}

/** Replaces the session's work, and keeps the last results until new ones come. */
export function setWork(session: Session, work: Work): void {
  batch(() => {
    session.template.value = work.template;
    session.parameters.value = work.parameters;
    session.view.value = work.view;
    session.format.value = work.format;
    session.scenario.value = work.scenario;
    session.playback.value = work.playback;
    session.baseline.value = work.baseline;
    session.selection.value = undefined;
  });
}

/** Opens other work. The old results go too, or they would pass for this template's last good ones. */
export function showWork(session: Session, work: Work): void {
  batch(() => {
    setWork(session, { ...work, parameters: { ...work.parameters } });
    session.analysis.value = undefined;
    session.problems.value = { template: work.template, diagnostics: [] };
    session.stale.value = false;
    if (work.playback?.shown) session.reveal("simulate");
  });
}
