// The built page in Chromium, typed into with real key events.
import { pane } from "../support/browser.mjs";
import { launchBrowser } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";
import { megabytes, ms, percentile, report } from "./measure.mjs";
import * as templates from "./templates.mjs";

const KEYSTROKES = 100;
const NAME = "Typed";

/**
 * Adds a resource whose name is then typed into, so that every keystroke changes output and graph.
 * The template must be YAML, with Resources at the start of a line.
 */
async function openForTyping(browser, server, template) {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    serviceWorkers: "block",
  });
  const page = await context.newPage();
  server.routes.set(
    "bench.yaml",
    template.replace(/^Resources:\n( +)/m, `Resources:\n$1${NAME}: {Type: ALIYUN::ECS::VPC}\n$1`),
  );
  await page.goto(`${server.url}?src=bench.yaml`);
  await page.locator(`[data-resource="${NAME}"]`).dispatchEvent("click");
  await pane(page, "Source")
    .locator(".cm-line", { hasText: `${NAME}:` })
    .click();
  await page.keyboard.press("Home");
  for (const _ of NAME) await page.keyboard.press("ArrowRight");
  return page;
}

/** Runs in the page: the time from the next key's event to the end of the frame that shows its result. */
function timeNextKey(name) {
  const isShown = () =>
    document.querySelector(`[data-resource="${name}"]`) &&
    [...document.querySelectorAll(".cm-line")].filter((line) => line.textContent.trim().startsWith(`${name}:`))
      .length >= 2;
  globalThis.painted = new Promise((resolve) => {
    const onKey = ({ timeStamp }) => {
      const onFrame = () => {
        if (!isShown()) return requestAnimationFrame(onFrame);
        // A message posted from a frame callback arrives once that frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(null);
      };
      requestAnimationFrame(onFrame);
    };
    addEventListener("keydown", onKey, { once: true, capture: true });
  });
}

/** Types ten letters and takes them back, over and over. */
async function type(page, keystrokes) {
  const times = [];
  let name = NAME;
  for (let i = 0; i < keystrokes; i++) {
    const key = i % 20 < 10 ? "abcdefghij"[(i + Math.floor(i / 20)) % 10] : "Backspace";
    name = key === "Backspace" ? name.slice(0, -1) : name + key;
    await page.evaluate(timeNextKey, name);
    await page.keyboard.press(key);
    times.push(await page.evaluate(() => globalThis.painted));
  }
  return times;
}

async function latency(browser, server, name, target, template) {
  const page = await openForTyping(browser, server, template);
  await type(page, 20);
  const times = await type(page, KEYSTROKES);
  const size = `${(Buffer.byteLength(template) / 1000).toFixed(1)} KB`;
  report(
    `keystroke to paint, 95th percentile, ${name}`,
    ms(percentile(times, 0.95)),
    target,
    `median ${ms(percentile(times, 0.5))}; ${size}`,
  );
  await page.context().close();
}

async function memoryOverEdits(browser, server) {
  const page = await openForTyping(browser, server, templates.withResources(13));
  const devtools = await page.context().newCDPSession(page);
  const after = [];
  for (let i = 0; i < 4; i++) {
    await type(page, 500);
    await devtools.send("HeapProfiler.collectGarbage");
    after.push((await devtools.send("Runtime.getHeapUsage")).usedSize);
  }
  report("page's heap, 2,000 edits ÷ 500", (after[3] / after[0]).toFixed(2), "level", after.map(megabytes).join(", "));
  await page.context().close();
}

export async function benchPage(corpus) {
  const [browser, server] = [await launchBrowser(), await serve()];
  try {
    console.log(`\nChromium ${browser.version()}`);
    await latency(browser, server, "generated", "≤ 50 ms", templates.withResources(13));
    await latency(browser, server, "generated", "≤ 150 ms", templates.withResources(120));
    const bySize = corpus
      ?.filter((text) => /^Resources:\n +\w/m.test(text) && !/^Transform/m.test(text))
      .toSorted((a, b) => Buffer.byteLength(a) - Buffer.byteLength(b));
    if (bySize?.length) {
      await latency(
        browser,
        server,
        "corpus",
        "≤ 50 ms",
        bySize.find((text) => Buffer.byteLength(text) >= 9000) ?? bySize[0],
      );
      await latency(browser, server, "corpus's largest", "≤ 150 ms", bySize.at(-1));
    }
    await latency(
      browser,
      server,
      "150 × 150",
      "responsive",
      templates.MANY_TO_MANY.replace("Count: 150", "Count: 149"),
    );
    await memoryOverEdits(browser, server);
  } finally {
    server.close();
    await browser.close();
  }
}
