import { createHash } from "node:crypto";
import { readFile, realpath, stat } from "node:fs/promises";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

const PLAIN_TEXT = "text/plain; charset=utf-8";
const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".md": "text/markdown; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".ts": PLAIN_TEXT,
  ".txt": PLAIN_TEXT,
  ".wasm": "application/wasm",
  ".yaml": PLAIN_TEXT,
  ".yml": PLAIN_TEXT,
};

const METHODS = "GET, HEAD, OPTIONS";

/** Above quality 9, the first visitor would wait many seconds for the wasm. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 } };

/** The best first. */
const CODINGS = {
  br: (plain: Buffer) => promisify(brotliCompress)(plain, BROTLI),
  gzip: (plain: Buffer) => promisify(gzip)(plain),
};
type Coding = keyof typeof CODINGS;

interface Content {
  plain: Buffer;
  /** Each is made when it is first asked for. */
  compressed: Partial<Record<Coding, Promise<Buffer>>>;
  tag: string;
}

/** Answers with the files in a folder, compressed, to pages of any origin. A rebuild shows at the next request. */
export function staticSite(folder: string): RequestListener {
  const cache = new Map<string, { revision: string; content: Promise<Content> }>();

  function contentOf(path: string, revision: string): Promise<Content> {
    const cached = cache.get(path);
    if (cached?.revision === revision) return cached.content;
    const content = load(path);
    cache.set(path, { revision, content });
    content.catch(() => cache.delete(path));
    return content;
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (request.method === "OPTIONS") return response.writeHead(204, { Allow: METHODS }).end();
    if (request.method !== "GET" && request.method !== "HEAD") {
      return refuse(response.setHeader("Allow", METHODS), 405, "Method not allowed");
    }
    const file = await find(folder, request.url ?? "/").catch(() => undefined);
    if (!file) return refuse(response, 404, "Not found");
    const { plain, compressed, tag } = await contentOf(file.path, file.revision);
    response.setHeader("ETag", `W/${tag}`).setHeader("Vary", "Accept-Encoding");
    if (request.headers["if-none-match"]?.includes(tag)) return response.writeHead(304).end();
    const coding = codingFor(request);
    let body = plain;
    if (coding) {
      compressed[coding] ??= CODINGS[coding](plain);
      body = await compressed[coding];
      response.setHeader("Content-Encoding", coding);
    }
    const type = TYPES[extname(file.path)] ?? "application/octet-stream";
    return response.writeHead(200, { "Content-Type": type, "Content-Length": body.length }).end(body);
  }

  return (request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("Cache-Control", "no-cache").setHeader("X-Content-Type-Options", "nosniff");
    answer(request, response).catch(() => refuse(response, 500, "The file could not be read"));
  };
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { "Content-Type": PLAIN_TEXT }).end(`${reason}\n`);
}

/** The regular file that an address names, if it lies in the folder once dots and links are resolved. */
async function find(folder: string, address: string): Promise<{ path: string; revision: string } | undefined> {
  const name = decodeURIComponent(address.replace(/\?.*/s, "")).replace(/\/$/, "/index.html");
  if (/(^|[/\\])\./.test(name)) return undefined;
  const root = await realpath(folder);
  const path = await realpath(join(root, name));
  if (!path.startsWith(root + sep)) return undefined;
  const facts = await stat(path);
  return facts.isFile() ? { path, revision: `${facts.ctimeMs} ${facts.size}` } : undefined;
}

async function load(path: string): Promise<Content> {
  const plain = await readFile(path);
  const tag = `"${createHash("sha256").update(plain).digest("base64url")}"`;
  return { plain, compressed: {}, tag };
}

function codingFor({ headers }: IncomingMessage): Coding | undefined {
  const accepted = String(headers["accept-encoding"]).toLowerCase().replaceAll(" ", "").split(",");
  const weightOf = (coding: string) => {
    const entry = accepted.find((written) => written.split(";")[0] === coding);
    return entry ? Number(entry.split(";q=")[1] ?? 1) : 0;
  };
  const usable = (Object.keys(CODINGS) as Coding[]).filter((coding) => weightOf(coding) > 0);
  return usable.sort((a, b) => weightOf(b) - weightOf(a))[0];
}
