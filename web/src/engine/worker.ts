import { describe } from "./download";
import { startHost } from "./host";
import type { Method } from "./protocol";

export interface ToWorker {
  method: Method;
  request: string;
}

export type FromWorker =
  | { kind: "downloading" }
  | { kind: "loaded" }
  | { kind: "ready" }
  | { kind: "loadFailed"; message: string }
  | { kind: "reply"; reply: string }
  | { kind: "callFailed"; message: string };

const send = (message: FromWorker) => postMessage(message);

async function serve(compiled: WebAssembly.Module): Promise<void> {
  const host = await startHost(
    compiled,
    () => send({ kind: "downloading" }),
    () => send({ kind: "loaded" }),
  );
  addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
    host(data.method, data.request).then(
      (reply) => send({ kind: "reply", reply }),
      (problem) => send({ kind: "callFailed", message: describe(problem) }),
    );
  });
  send({ kind: "ready" });
}

// The first message is the compiled engine.
addEventListener(
  "message",
  ({ data }) => serve(data).catch((problem) => send({ kind: "loadFailed", message: describe(problem) })),
  { once: true },
);
