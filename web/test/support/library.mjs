/** A program that uses each method of the library, and both wasm files. It leaves its findings in `summary`. */
export const programUsing = (library) => `
import { load } from "${library}";
const template = JSON.stringify({
  ROSTemplateFormatVersion: "2015-09-01",
  Parameters: { Size: { Type: "Number", Default: 2 } },
  Resources: { Job: { Type: "ALIYUN::ROS::Sleep", Count: { Ref: "Size" } } },
  Outputs: { Sum: { Value: { "Fn::Jq": ["First", ".a + .b", { a: 1, b: 2 }] } } },
});
const engine = await load();
const { text, graph, diagnostics } = await engine.expand({ template, view: "resolved" });
const { changes } = await engine.plan({ before: { template }, after: { template, parameters: { Size: 3 } } });
const { operations } = await engine.simulate({ operations: [{ action: "create", template }] });
const summary = {
  sum: JSON.parse(text).Outputs.Sum.Value,
  nodes: graph.nodes.map((node) => node.name),
  diagnostics,
  changed: changes.map((change) => change.resource),
  statuses: operations.map((operation) => operation.status),
};
`;

export const SUMMARY = {
  sum: 3,
  nodes: ["Job[0]", "Job[1]"],
  diagnostics: [],
  changed: ["Job[2]"],
  statuses: ["CREATE_COMPLETE"],
};
