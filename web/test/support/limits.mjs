export const HEADER = "ROSTemplateFormatVersion: '2015-09-01'\n";
export const times = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");
export const output = (expression) => `${HEADER}Outputs:\n  X:\n    Value: ${expression}\n`;
const nested = (depth, inner, wrap) => (depth === 0 ? inner : wrap(nested(depth - 1, inner, wrap)));
export const jq = (script) => output(`{Fn::Jq: [All, ${JSON.stringify(script)}, [1]]}`);
export const counted = (count, properties) =>
  `${HEADER}Resources:\n  A: {Type: Custom::A, Count: ${count}, Properties: ${properties}}\n`;

/** Five locals, each of which uses the one before a hundred times. */
function multiplying(type, wrap) {
  const uses = (i) => Array(100).fill(`{Ref: L${i}}`).join(", ");
  const locals = times(4, (i) => `  L${i + 1}: {Type: ${type}, Value: ${wrap(uses(i))}}`);
  return `${output("{Ref: L4}")}Locals:\n  L0: {Value: abcdefgh}\n${locals}\n`;
}

/** By name: a template past a limit, and what its refusal must mention. */
export const REFUSED = {
  "a template past the size limit": [`${HEADER}Description: ${"a".repeat(530_000)}`, /524,?288/],
  "100,000 open brackets in YAML": [`a: ${"[".repeat(100_000)}`, /100/],
  "100,000 open brackets in JSON": ["[".repeat(100_000), /100/],
  "5,000 keys": [`${HEADER}Metadata:\n${times(5000, (i) => `  k${i}: 1`)}`, /2,?000/],
  "an alias bomb": [
    `a0: &a0 [x]\n${times(12, (i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`)}`,
    /200,?000/,
  ],
  "lists that multiply through Macro locals": [multiplying("Macro", (uses) => `[${uses}]`), /steps|16 MB/],
  "lists that multiply through Eval locals": [multiplying("Eval", (uses) => `[${uses}]`), /16 MB/],
  "text that multiplies through Fn::Join": [multiplying("Eval", (uses) => `{Fn::Join: ['', [${uses}]]}`), /16 MB/],
  "text that multiplies through Fn::Replace": [
    output(nested(18, "a", (s) => `{Fn::Replace: [{a: aaaaaaaa}, ${s}]}`)),
    /16 MB/,
  ],
  "text that multiplies through Fn::Sub": [
    output(nested(18, "a", (s) => `{Fn::Sub: ['${"${x}".repeat(8)}', {x: ${s}}]}`)),
    /16 MB/,
  ],
  "a large script times 300": [counted(300, `{Script: ${"a".repeat(100_000)}}`), /16 MB/],
  "a large script filled in 300 times": [
    counted(300, `{Script: !Sub '\${ALIYUN::Index}${"a".repeat(100_000)}'}`),
    /16 MB/,
  ],
  "a long chain of conditions": [
    `${HEADER}Conditions:\n${times(1900, (i) => `  C${i}: {Fn::Not: C${i + 1}}`)}\n  C1900: true`,
    /100/,
  ],
};

/** Likewise, but only the one call fails. */
export const STOPPED = {
  "endless jq": [jq("until(false; .)"), /steps/],
  "endless jq recursion": [jq("def f: [f]; f"), /steps|levels/],
  "jq that doubles a string": [jq('reduce range(60) as $i ("x"; . + .)'), /steps|MB/],
  "jq that asks for a huge list": [jq(".[500000000] = 1"), /steps|MB/],
};
