// A page with nothing but a GraphView in a shadow root, for tests to feed with graphs and marks.

import "../../src/ui/tokens.css";
import "../../src/ui/controls.css";
import { h, render } from "preact";
import type { EngineClient } from "../../src/engine/client";
import { GraphView, type GraphViewProps } from "../../src/graph/GraphView";
import { SessionContext } from "../../src/state/context";
import { Session } from "../../src/state/session";

const session = new Session({} as EngineClient);
const root = document.body.appendChild(document.createElement("main")).attachShadow({ mode: "open" });
const holder = root.appendChild(document.createElement("div"));
root.append(...document.querySelectorAll("style"));
holder.className = "rosplay";
holder.style.cssText = "width: 480px; max-width: 100%; height: 700px; background: var(--surface)";
document.body.style.cssText = "margin: 0; height: 3000px";

let props = {} as GraphViewProps;

/** Changes some of the view's props. Marks come as a list of entries. */
function show({ marks, ...changed }: Partial<GraphViewProps>) {
  props = { ...props, ...changed, ...(marks && { marks: new Map(marks) }) };
  render(h(SessionContext.Provider, { value: session }, h(GraphView, props)), holder);
}

Object.assign(window, { show, session, holder });
