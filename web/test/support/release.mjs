import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { dist } from "./server.mjs";

const read = (name) => readFileSync(new URL(name, dist), "latin1");
const hash = (text) => createHash("sha256").update(text, "latin1").digest("base64");
const reverse = (text) => [...text].reverse().join("");

/** Makes a server hold a later release in place of dist/: the same code, with every stamp and part name changed. */
export function publishNextRelease(server) {
  const stamps = new RegExp(
    [...new Set(read("offline.js").match(/(?<=\?v=)\w+|(?<=part-)[A-Z\d]{8}/g))].join("|"),
    "g",
  );
  const restamp = (text) => text.replace(stamps, reverse);
  const names = readdirSync(dist).filter((name) => /\.(html|js|css|wasm)$/.test(name));
  let worker = restamp(read("offline.js"));
  for (const name of names) {
    const [before, after] = [read(name), restamp(read(name))];
    worker = worker.replace(hash(before), hash(after));
    server.routes.set(name, (_, response) => response.writeHead(404).end());
    server.routes.set(restamp(name), Buffer.from(after, "latin1"));
  }
  server.routes.set("offline.js", worker);
}
