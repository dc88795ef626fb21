export type Progress = (fraction: number) => void;

/** Fetches and compiles a wasm file, whatever MIME type the server gives it. */
export async function compileWasm(url: URL, size: number, onProgress?: Progress): Promise<WebAssembly.Module> {
  const name = url.pathname.split("/").pop();
  let bytes: Uint8Array<ArrayBuffer>;
  try {
    bytes = url.protocol === "file:" ? await readFromDisk(url) : await download(url, size, onProgress);
  } catch (problem) {
    throw new Error(`${name} could not be loaded: ${describe(problem)}`);
  }
  if (!startsLikeWasm(bytes)) throw new Error(`${name} is not WebAssembly: the server sent some other file.`);
  try {
    return await WebAssembly.compile(bytes);
  } catch (problem) {
    throw new Error(`${name} could not be compiled: ${describe(problem)}`);
  }
}

export function describe(problem: unknown): string {
  return problem instanceof Error ? problem.message : String(problem);
}

function startsLikeWasm(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "\0asm";
}

async function readFromDisk(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  // A computed name keeps other people's bundlers from looking for a Node module in a browser build.
  const module = ["node", "fs/promises"].join(":");
  const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ module);
  return readFile(url);
}

async function download(url: URL, size: number, onProgress?: Progress): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}.`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length;
      onProgress?.(Math.min(1, received / size));
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}
