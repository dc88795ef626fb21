import assert from "node:assert/strict";
import { after, before } from "node:test";
import { eventually, pane, usePlayground } from "./browser.mjs";
import { serve } from "./server.mjs";

export const JOBS = `ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Size: {Type: Number, Default: 2}
  Password: {Type: String, NoEcho: true, Default: ''}
Resources:
  Net:
    Type: ALIYUN::ECS::VPC
  Job:
    Type: ALIYUN::ROS::Sleep
    Count: !Ref Size
    DependsOn: Net
`;

/** An embed with its template in a script, indented as an author would. */
export const inline = (template, attributes = "") =>
  `<ros-playground ${attributes}>\n  <script type="text/yaml">\n${template.replace(/^(?=.)/gm, "    ")}  </script>\n</ros-playground>`;

/** `usePlayground`, with a docs site on one loopback origin and rosplay, served with CORS, on another. */
export function useHost() {
  const host = usePlayground();
  before(async () => {
    host.rosplay = await serve({ cors: true });
    host.script = `<script src="${host.rosplay.url}embed.js"></script>`;
  });
  after(() => host.rosplay?.close());
  host.html = (body, head = host.script) =>
    `<!doctype html><html lang="en"><head><title>Docs</title><link rel="icon" href="data:,">${head}</head><body>${body}`;
  /** Opens a page of the docs site. `content` is its HTML or a request handler. */
  host.openDocs = (t, content, options) => {
    const name = `docs-${host.server.routes.size}.html`;
    host.server.routes.set(name, content);
    return host.open(t, name, options);
  };
  return host;
}

export const embedAt = (page, index = 0) => page.locator("ros-playground").nth(index);

export const openLink = (embed) => embed.getByRole("link", { name: "Open in the full playground" });

/** Waits for an embed's editor to hold exactly this short text. */
export function holds(embed, template) {
  const lines = pane(embed, "Source").locator(".cm-line");
  return eventually(async () => assert.equal((await lines.allTextContents()).join("\n"), template));
}

/** Types at the end of an embed's source. */
export async function append(embed, text) {
  const editor = pane(embed, "Source").locator(".cm-content");
  await editor.press("ControlOrMeta+End");
  await editor.pressSequentially(text);
}

export const setAttributes = (embed, attributes) =>
  embed.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }, attributes);
