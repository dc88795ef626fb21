import type { EngineClient } from "../engine/client";
import type { Language } from "../i18n/language";
import { defineMessages } from "../i18n/messages";
import { CHECK_IN, releaseName } from "./names";

const messages = defineMessages({
  en: { newRelease: "A new release of rosplay is ready. Reload when it suits you: your template is kept." },
  zh: { newRelease: "rosplay 的新版本已就绪。方便时刷新页面即可，模板会保留。" },
  ja: {
    newRelease:
      "rosplay の新しいリリースがあります。都合のよいときに再読み込みしてください。テンプレートは保持されます。",
  },
});

const FOLDER = new URL(".", import.meta.url).href;
const SCRIPT = `${FOLDER}offline.js`;

/** Has the service worker cache this release, once the page has all that it needs itself. */
export function keepOffline(engine: EngineClient, tell: (say: (language: Language) => string) => void): void {
  const release = document.querySelector<HTMLMetaElement>("meta[name=rosplay-release]")?.content;
  const workers = serviceWorkers();
  if (!workers || !release) return;
  // Held until the tab closes, so that a newer release leaves this one's cache alone.
  navigator.locks
    .request(releaseName(FOLDER, release), { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});

  workers.addEventListener("controllerchange", async () => {
    if ((await checkIn(workers)) !== release) tell((language) => messages[language].newRelease);
  });
  // Without a service worker the page works as before, and the next visit tries again.
  const install = () => register(workers).catch(() => {});
  let isInstalling = false;
  engine.status.subscribe(({ state }) => {
    if (state !== "ready" || isInstalling) return;
    isInstalling = true;
    addEventListener("online", install);
    (window.requestIdleCallback ?? setTimeout)(install);
  });
}

/** There are none on plain http, and a sandboxed frame may not even ask. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.locks && navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

async function register(workers: ServiceWorkerContainer): Promise<void> {
  const existing = await workers.getRegistration(FOLDER);
  const worker = existing?.active ?? existing?.waiting ?? existing?.installing;
  // A folder has one service worker. If the site has put its own there, that one stays.
  if (existing?.scope === FOLDER && worker && worker.scriptURL !== SCRIPT) return;
  if (worker?.scriptURL === SCRIPT) {
    void checkIn(workers);
    await existing?.update();
  } else {
    await workers.register(SCRIPT, { updateViaCache: "none" });
  }
}

/** Lets the worker tidy its caches, and gives its release. Another site's worker is not asked. */
function checkIn({ controller }: ServiceWorkerContainer): Promise<string> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    if (controller?.scriptURL === SCRIPT) controller.postMessage(CHECK_IN, [port2]);
  });
}
