// Debian's Firefox and WebKit, each behind the same few operations. Playwright drives only its own patched builds.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { eventually } from "../support/browser.mjs";

const WINDOW = { width: 1440, height: 900 };
/** Free, since the tests have a network namespace to themselves. */
const WEBKIT_PORT = 4444;

if (Object.values(networkInterfaces()).some((addresses) => addresses.some(({ internal }) => !internal))) {
  throw new Error("These browsers run with loopback only: use `make test-browsers`.");
}

function pathOf(program, debianPackage) {
  try {
    return execFileSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" }).trim();
  } catch {
    throw new Error(`${program} is not on PATH. On Debian: apt-get install ${debianPackage}`);
  }
}

export async function firefox() {
  const executablePath = pathOf("firefox-esr", "firefox-esr");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: WINDOW,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

export async function webkit() {
  const home = mkdtempSync(join(tmpdir(), "rosplay-webkit-"));
  const env = { ...process.env, HOME: home, LANG: "C.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const program = [pathOf("WebKitWebDriver", "webkit2gtk-driver"), `--port=${WEBKIT_PORT}`];
  const screen = ["--auto-servernum", "--server-args=-screen 0 1600x1000x24"];
  const driver = spawn(pathOf("xvfb-run", "xvfb xauth"), [...screen, ...program], {
    env,
    detached: true,
    stdio: "ignore",
  });
  const ended = once(driver, "exit");
  async function stop() {
    process.kill(-driver.pid);
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${WEBKIT_PORT}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await eventually(() => send("GET", "/status"));
    const { sessionId } = await send("POST", "/session", { capabilities: {} });
    const post = (path, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
    const act = (type, actions) => post("actions", { actions: [{ type, id: type, actions }] });
    const press = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
    await post("window/rect", WINDOW);
    return {
      visit: (url) => post("url", { url }),
      reload: () => post("refresh"),
      evaluate: (script, ...args) => post("execute/sync", { script: `return (${script})(...arguments)`, args }),
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x, y },
          ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
        ]),
      type: (text) => act("key", [...text].flatMap(press)),
      close: () => send("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (problem) {
    await stop();
    throw problem;
  }
}
