import assert from "node:assert/strict";
import { test } from "node:test";
import { seriousViolations } from "./support/axe.mjs";
import { eventually, pane, setSource, usePlayground } from "./support/browser.mjs";
import { CLIPBOARD, field, linkTo, openExample, PHONE, share, workIn } from "./support/page.mjs";
import {
  clock,
  createQuickly,
  example,
  marked,
  openPane,
  press,
  reaches,
  reads,
  sendByHand,
  shows,
  stalls,
  waitCard,
} from "./support/stack.mjs";

const playground = usePlayground();

async function open(t, name, options) {
  const page = await playground.openTemplate(t, example(name), options);
  return { page, sim: await openPane(page, "Simulate") };
}

test("a healthy template completes at the first click, and its script's FAILURE rolls the stack back", async (t) => {
  const { page, sim } = await open(t, "wait-condition");
  await reads(sim, /model of ROS’s documented behaviour\. Nothing is deployed/);
  await createQuickly(sim);
  await reaches(sim, "CREATE_COMPLETE");
  await reads(waitCard(sim), /1 of 1 received/);
  await shows(sim, "Outputs", /Report\{"1": ".*up"\}/);
  assert.equal(await page.getByRole("region", { name: "Output" }).count(), 1);
  await shows(sim, "Signals", /Install’s script → Handle/);
  assert.deepEqual(await seriousViolations(page), []);

  await sim.getByLabel("Status of signal 1").selectOption("FAILURE");
  await reaches(sim, "CREATE_ROLLBACK_COMPLETE");
  await marked(sim, "Server", /Deleted/);
  await shows(sim, "Events", /InstalledCREATE_FAILED/);
  await shows(sim, "Outputs", /No outputs/);

  await press(sim, "Signals");
  await press(sim, "Reset to the scripts’ signals");
  await reaches(sim, "CREATE_COMPLETE");
  // Even after the end, one click gets in ahead of the script.
  await press(sim, "Send FAILURE");
  await reaches(sim, "CREATE_ROLLBACK_COMPLETE");
});

test("a Full-mode scale-out from 3 to 5 waits for just two signals", async (t) => {
  const { page, sim } = await open(t, "scale-out", CLIPBOARD);
  await createQuickly(sim);
  await reaches(sim, "CREATE_COMPLETE");
  await field(page, "Workers").fill("5");
  await press(sim, "Update");
  await reaches(sim, "UPDATE_COMPLETE");
  await press(sim, "Signals");
  assert.equal(await sim.getByRole("list", { name: "Signals", exact: true }).getByRole("listitem").count(), 2);

  await press(sim, "Options");
  await sendByHand(sim);
  await reaches(sim, "ROLLBACK_COMPLETE");
  await press(sim, "Play");
  await stalls(sim);
  await reads(waitCard(sim), /3 of 5 received14:5\d left/);
  assert.equal(await waitCard(sim).getByRole("listitem").count(), 3);
  await press(sim, "Send SUCCESS");
  await reads(waitCard(sim), /4 of 5 received/);
  await stalls(sim);
  await marked(sim, "AllReady", /Waiting 4\/5/);
  await press(sim, "Send WARNING");
  await reaches(sim, "UPDATE_COMPLETE");

  await press(sim, "1. Create: CREATE_COMPLETE");
  await reads(waitCard(sim), /3 of 3 received/);

  const link = await share(page);
  assert.deepEqual(
    workIn(link).scenario[1].signals.map(({ body }) => body),
    [{ status: "SUCCESS" }, { status: "WARNING" }],
  );
  const again = pane(await playground.open(t, link), "Simulate");
  await reaches(again, "CREATE_COMPLETE");
  await press(again, "2. Update: UPDATE_COMPLETE");
  await reaches(again, "UPDATE_COMPLETE");
  await reads(waitCard(again), /5 of 5 received/);
});

test("playback steps, scrubs and replays, and the timeline shows ParallelCount", async (t) => {
  const { page, sim } = await open(t, "parallel-count");
  await press(sim, "Create");
  await press(sim, "Go to the end");
  await reaches(sim, "CREATE_COMPLETE");
  await reads(sim.getByRole("group", { name: "Timeline", exact: true }), /Job ×5: at most 2 at once/);
  const lefts = await sim
    .locator(".tl-bar")
    .evaluateAll((bars) => bars.map((bar) => Number.parseInt(bar.style.left, 10)));
  assert.deepEqual(lefts, [0, 0, 33, 33, 66]);

  await press(sim, "Previous event");
  await reaches(sim, "CREATE_IN_PROGRESS");
  await marked(sim, "Job[4]", /Created/);
  await press(sim, "Previous event");
  await marked(sim, "Job[4]", /Creating/);

  await clock(sim).fill("0");
  await marked(sim, "Job[4]", /Not started/);
  await clock(sim).focus();
  await page.keyboard.press("ArrowRight");
  await marked(sim, "Job[0]", /Created/);
  await marked(sim, "Job[1]", /Creating/);
  assert.equal(await clock(sim).getAttribute("aria-valuetext"), "0:01");

  await press(sim, "Play");
  await reaches(sim, "CREATE_COMPLETE");
  await press(sim, "Start over");
  await sim.getByText(/^Create a stack from this template/).waitFor();
});

test("a pasted curl line is read and sent, and a bad one is explained", async (t) => {
  const { page, sim } = await open(t, "wait-condition");
  await sendByHand(sim);
  await createQuickly(sim);
  await stalls(sim);
  await press(sim, "Write a signal or paste a curl line");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel(/^Paste a curl/).fill(`curl -d '{"status": '`);
  await reads(dialog.getByRole("status"), /JSON/);
  assert.ok(await dialog.getByRole("button", { name: "Send" }).isDisabled());

  await dialog.getByLabel(/^Paste a curl/).fill(`curl -X POST -d '{"id": "web", "reason": "up", "data": "<b>v1</b>"}'`);
  await eventually(async () => assert.equal(await dialog.getByLabel("id", { exact: true }).inputValue(), "web"));
  await dialog.getByLabel("reason", { exact: true }).fill("all is well");
  assert.deepEqual(await seriousViolations(page), []);
  await press(dialog, "Send");
  await reaches(sim, "CREATE_COMPLETE");
  await shows(sim, "Outputs", /\{"web": "<b>v1<\/b>"\}/);
  await shows(sim, "Events", /SIGNAL.*all is well/);
});

test("skipping to the timeout drops the signals on their way", async (t) => {
  const { sim } = await open(t, "scale-out");
  await sim.getByLabel("Disable rollback").check();
  await press(sim, "Create");
  await clock(sim).fill("300");
  await reads(waitCard(sim), /0 of 3 received.*3 on the way/);
  await press(sim, "Skip to timeout");
  await reaches(sim, "CREATE_FAILED");
  assert.equal(await clock(sim).getAttribute("aria-valuetext"), "15:01");
  await marked(sim, "Worker[0]", /Created/);
  // The wait is 900 times as long as a worker's bar, which can still be seen.
  const { width } = await sim
    .getByRole("img", { name: /^Worker\[0\]/ })
    .locator(".tl-bar")
    .boundingBox();
  assert.ok(width > 20, `${width}`);
  await shows(sim, "Events", /0 of 3 received/);
});

test("a resource can be made to fail, and so can its rollback; what is retained is listed", async (t) => {
  const { sim } = await open(t, "deletion-policy");
  await createQuickly(sim);
  await reaches(sim, "CREATE_COMPLETE");
  await sim.locator('[data-resource="Mount"]').click();
  await press(sim, "Fail");
  await reaches(sim, "CREATE_ROLLBACK_COMPLETE");
  await marked(sim, "Backups", /Retained/);
  await shows(sim, "Outputs", /still runningBackups/);

  await sim.getByLabel("Resource", { exact: true }).selectOption("Server");
  await press(sim, "Fail rollback");
  await reaches(sim, "CREATE_ROLLBACK_FAILED");
  await marked(sim, "Server", /Delete failed/);

  await press(sim, "Options");
  await press(sim, "Remove Mount fails");
  await reaches(sim, "CREATE_COMPLETE");
  await sim.getByLabel("Duration", { exact: true }).fill("700");
  await eventually(async () => assert.equal(await clock(sim).getAttribute("aria-valuetext"), "11:42"));
  await sim.getByLabel("Stack timeout").fill("5");
  await sim.getByText("10 to 1440").waitFor();
  await sim.getByLabel("Stack timeout").fill("10");
  await shows(sim, "Events", /timed out after 10 minutes/);
});

test("a refused operation says why and leaves the stack as it was", async (t) => {
  const { page, sim } = await open(t, "rename-hazard");
  await createQuickly(sim);
  await reaches(sim, "CREATE_COMPLETE");
  await setSource(page, example("rename-hazard").replace("!Ref Data", "!Ref Dota"));
  await press(sim, "Update");
  await reaches(sim, "REFUSED");
  await reads(sim.getByRole("alert"), /Update was refused\. Nothing has changed.*Dota/);
  await marked(sim, "Data", /Created/);
  assert.deepEqual(await seriousViolations(page), []);
  await sim.getByRole("button", { name: /^Line \d+$/ }).click();
  assert.ok(await pane(page, "Source").locator(".cm-focused").isVisible());

  await setSource(page, example("rename-hazard").replace("hangzhou-h", "hangzhou-i"));
  await press(sim, "Update");
  await reaches(sim, "ROLLBACK_COMPLETE");
  await press(sim, "Options");
  await sim.getByLabel("Allow replacement").check();
  await reaches(sim, "UPDATE_COMPLETE");
  await press(sim, "Delete");
  await reaches(sim, "DELETE_COMPLETE");
  await reads(sim.getByRole("list", { name: "Operations" }), /^1\. Create2\. Update3\. Delete$/);
});

test("300 instances fit a phone, in the dark theme", async (t) => {
  const input = { template: example("scale-out"), parameters: { Workers: 298 } };
  const link = linkTo({ ...input, scenario: [{ action: "create", ...input, sendScriptSignals: true }] });
  const page = await playground.open(t, link, { ...PHONE, colorScheme: "dark" });
  await page.getByRole("tab", { name: "Simulate" }).click();
  const sim = pane(page, "Simulate");
  await reaches(sim, "CREATE_COMPLETE");
  await reads(waitCard(sim), /298 of 298 received/);
  assert.equal(await sim.locator(".tl-bar").count(), 300);
  assert.equal(await sim.locator(".sim").evaluate((root) => root.scrollWidth - root.clientWidth), 0);
  assert.deepEqual(await seriousViolations(page), []);
});

test("switching the scripts' signals off does not carry over to other work", async (t) => {
  const { page, sim } = await open(t, "scale-out");
  await sendByHand(sim);
  await openExample(page, "Install script with a WaitCondition");
  await eventually(async () => assert.ok(await sim.getByLabel("Scripts send their success signals").isChecked()));
});
