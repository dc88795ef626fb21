import axe from "axe-core";

/** What axe finds serious or critical on the page, a line each. */
export async function seriousViolations(page) {
  // Evaluated, since the page's policy lets no script element in.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}
