// The build gives d3-zoom this in place of d3-transition and d3-interpolate. The viewport glides by CSS and never
// starts a d3 transition, so there is none to interrupt or interpolate.

import { selection } from "d3-selection";

selection.prototype.interrupt = function (this: unknown) {
  return this;
};

export function interrupt(): void {}
export const interpolateZoom = undefined;
