import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/rosplay.js";

const engine = await load();
const template = `ROSTemplateFormatVersion: '2015-09-01'
Parameters: {Size: {Type: Number, Default: 2}}
Resources: {Job: {Type: ALIYUN::ROS::Sleep, Count: !Ref Size}}
`;

const warningsIn = ({ diagnostics }) =>
  diagnostics.filter(({ code }) => code === "invalid-request").map((d) => `${d.severity} ${d.source}: ${d.message}`);

test("a field that the engine does not read is warned of, at any depth", async () => {
  const result = await engine.expand({ template, params: { Size: 3 } });
  assert.equal(result.graph.nodes.length, 2);
  assert.match(warningsIn(result).join(), /^warning template: request\.params is ignored\. .* template, parameters, /);
  const planned = await engine.plan({ before: { template, params: {} }, after: { template } });
  assert.match(warningsIn(planned).join(), /^warning before: request\.before\.params /);

  const signals = [{ at: 1, handle: "H", body: { free: 1 }, bdy: {} }];
  const { operations } = await engine.simulate({
    operations: [
      { action: "create", template },
      { action: "update", signals },
    ],
  });
  assert.deepEqual(warningsIn(operations[0]), []);
  assert.match(warningsIn(operations[1]).join(), /^warning scenario: request\.operations\[1\]\.signals\[0\]\.bdy /);
  const [refused] = (await engine.simulate({ ops: [] })).operations;
  assert.match(`${refused.status} ${warningsIn(refused)}`, /^REFUSED error scenario: request\.ops /);
});

test("a value that JSON loses is warned of", async () => {
  for (const [parameters, expected] of [
    [new Map([["Size", 3]]), /request\.parameters \(Map\)/],
    [new URLSearchParams("Size=3"), /\(URLSearchParams\)/],
    [{ Size: Number.NaN }, /request\.parameters\.Size is NaN/],
    [{ Size: [{ most: -Infinity }] }, /Size\[0\]\.most is -Infinity/],
    [{ Size: () => 3 }, /Size \(Function\)/],
  ]) {
    const [warning, ...others] = warningsIn(await engine.expand({ template, parameters }));
    assert.match(warning, expected);
    assert.deepEqual([warning.split(":")[0], others], ["warning parameters", []]);
  }
});

test("what does reach the engine gets no warning", async () => {
  const parameters = Object.assign(Object.create(null), {
    Size: 3,
    "ALIYUN::StackName": new Date(0),
    Unset: undefined,
  });
  const result = await engine.expand({ template, Parameters: parameters, spare: undefined });
  assert.deepEqual([result.graph.nodes.length, warningsIn(result)], [3, []]);
});

test("Fn::FormatTime follows daylight saving, with the zones loaded on demand", async () => {
  const template = "ROSTemplateFormatVersion: '2015-09-01'\nOutputs: {T: {Value: !FormatTime ['%H %Z', Europe/Paris]}}";
  const at = async (month) => {
    const { text } = await engine.expand({ template, view: "resolved", format: "json", now: Date.UTC(2026, month, 1) });
    return JSON.parse(text).Outputs.T.Value;
  };
  assert.deepEqual([await at(0), await at(6)], ["01 CET", "02 CEST"]);
});
