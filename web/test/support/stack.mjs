// Helpers for the Simulate and Changes panes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually, pane } from "./browser.mjs";

export const example = (name) => readFileSync(new URL(`../../examples/${name}.yaml`, import.meta.url), "utf8");

/** Brings a pane to the front once the engine has read the template, and gives its region. */
export async function openPane(page, name) {
  await page.locator(".gp").waitFor({ state: "attached" });
  await page.getByRole("tab", { name, exact: true }).click();
  return pane(page, name);
}

export const press = (region, name) => region.getByRole("button", { name, exact: true }).click();

export const reads = (locator, pattern) =>
  eventually(async () => assert.match((await locator.allTextContents()).join("\n"), pattern));

/** Waits until the graph's node for a resource has this mark. */
export const marked = (region, resource, pattern) => reads(region.locator(`[data-resource="${resource}"]`), pattern);

export const reaches = (sim, status) =>
  reads(sim.getByRole("status", { name: "Stack status" }), new RegExp(`^${status}$`));
export const waitCard = (sim) => sim.getByRole("group", { name: /^WaitCondition/ });
export const stalls = (sim) => sim.getByText(/^Paused: nothing is going to satisfy/).waitFor();
export const clock = (sim) => sim.getByRole("slider", { name: "Simulated time" });
export const sendByHand = (sim) => sim.getByLabel("Scripts send their success signals").uncheck();

export async function createQuickly(sim) {
  await press(sim, "Create");
  await sim.getByLabel("Speed").selectOption("8");
}

export async function shows(sim, view, pattern) {
  await press(sim, view);
  await reads(sim.getByRole("group", { name: view, exact: true }), pattern);
}

/** A template whose nested stack waits for a signal. */
export const nestedTemplate = (zone) => `ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Net: {Type: ALIYUN::ECS::VPC}
  Kid:
    Type: ALIYUN::ROS::Stack
    DependsOn: Net
    Properties:
      TemplateBody:
        ROSTemplateFormatVersion: '2015-09-01'
        Resources:
          Data: {Type: ALIYUN::ECS::Disk, Properties: {ZoneId: ${zone}, Size: 20}}
          Handle: {Type: ALIYUN::ROS::WaitConditionHandle, DependsOn: Data}
          Ready: {Type: ALIYUN::ROS::WaitCondition, Properties: {Handle: !Ref Handle, Timeout: 60}}
`;
