import { describe } from "./download";
import { startHost } from "./host";
import type { Method } from "./protocol";

export interface ToWorker {
  method: Method;
  request: string;
}

export type FromWorker =
  | { kind: "progress"; fraction: number }
  | { kind: "ready" }
  | { kind: "loadFailed"; message: string }
  | { kind: "reply"; reply: string }
  | { kind: "callFailed"; message: string };

const send = (message: FromWorker) => postMessage(message);

startHost((fraction) => send({ kind: "progress", fraction })).then(
  (host) => {
    addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
      host(data.method, data.request).then(
        (reply) => send({ kind: "reply", reply }),
        (problem) => send({ kind: "callFailed", message: describe(problem) }),
      );
    });
    send({ kind: "ready" });
  },
  (problem) => send({ kind: "loadFailed", message: describe(problem) }),
);
