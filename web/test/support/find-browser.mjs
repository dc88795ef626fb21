// Says once, before any test starts, how to get a browser if there is none.
import { findBrowser } from "./chromium.mjs";

try {
  findBrowser();
} catch (problem) {
  console.error(problem.message);
  process.exitCode = 1;
}
