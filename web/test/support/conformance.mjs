// A conformance case is a request and `expect`. The request is `check`, `plan` or `simulate`, or else the case itself
// is an `expand` request, whose view defaults to "resolved". Each field of `expect` names one of the checks below.
// Expected values are model-labelled; `source` names the authority behind a case.
import assert from "node:assert/strict";

const errorsIn = ({ diagnostics }) => diagnostics.filter(({ severity }) => severity === "error");
const listed = ({ diagnostics }) => diagnostics.map((d) => `\n  ${d.line} ${d.severity} ${d.code}: ${d.message}`);
const contains = (text = "", part = "") => text.toLowerCase().includes(part.toLowerCase());
const hasFields = (object = {}, fields = {}) => Object.keys(fields).every((key) => object[key] === fields[key]);
const valueAt = ({ text }, path) => path.reduce((value, key) => value?.[key], JSON.parse(text));
const nodeNamed = ({ graph }, wanted) => graph.nodes.find(({ name }) => name === wanted);
const linksOf = ({ edges }) =>
  edges.flatMap(({ from, to, kind }) => from.flatMap((waiter) => to.map((awaited) => [waiter, awaited, kind])));

function sameItems(actual, expected) {
  const inOrder = (items) => items.map((item) => JSON.stringify(item)).sort();
  assert.deepEqual(inOrder(actual), inOrder(expected));
}

function hasWaits(graph, pairs) {
  const waits = linksOf(graph).flatMap(([from, to, kind]) => (kind === "signal" ? [] : `${from} → ${to}`));
  assert.deepEqual(new Set(waits), new Set(pairs.map((pair) => pair.join(" → "))));
}

function withFix(text, { line, column, endLine, endColumn, text: replacement }) {
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  return text.slice(0, starts[line - 1] + column - 1) + replacement + text.slice(starts[endLine - 1] + endColumn - 1);
}

async function dataOf(engine, template) {
  return JSON.parse((await engine.expand({ template, format: "json" })).text || "null");
}

/** Each takes the answer, the expected value, and `{engine, request, expect}`. */
const CHECKS = {
  /** An error has this code, and little else follows from it. A case without it, or `operations`, has no error. */
  error(answer, code, { expect }) {
    const codes = new Set(errorsIn(answer).map((error) => error.code));
    assert.ok(codes.has(code) && (expect.diagnostics || codes.size <= 2), `${code}:${listed(answer)}`);
  },
  /** That error is on this line. */
  line(answer, line, { expect }) {
    const found = errorsIn(answer).some((error) => hasFields(error, { code: expect.error, line }));
    assert.ok(found, `line ${line}:${listed(answer)}`);
  },
  errorCount: (answer, count) => assert.equal(errorsIn(answer).length, count, `${listed(answer)}`),
  /** There are only notes. */
  quiet: (answer) =>
    assert.deepEqual(listed({ diagnostics: answer.diagnostics.filter((d) => d.severity !== "info") }), []),
  /** For each entry, a diagnostic has its fields, and `mentions` in its message. */
  diagnostics(answer, entries) {
    for (const { mentions, when, ...fields } of entries) {
      const fits = (d) => hasFields(d, fields) && hasFields(d.when, when) && contains(d.message, mentions);
      assert.ok(answer.diagnostics.some(fits), `${JSON.stringify({ ...fields, when, mentions })}:${listed(answer)}`);
    }
  },
  /** The first fix gives a template with the same value as this one. */
  async fixed(answer, template, { engine, request }) {
    const { fix } = answer.diagnostics.find((d) => d.fix) ?? assert.fail(`No fix:${listed(answer)}`);
    assert.deepEqual(await dataOf(engine, withFix(request.template, fix)), await dataOf(engine, template));
  },
  /** None of these texts appears in the answer. */
  hides: (answer, texts) =>
    sameItems(
      texts.filter((text) => JSON.stringify(answer).includes(text)),
      [],
    ),

  values(answer, entries) {
    for (const { path, equals } of entries) assert.deepEqual(valueAt(answer, path), equals);
  },
  matches(answer, entries) {
    for (const { path, pattern } of entries) assert.match(valueAt(answer, path), new RegExp(pattern));
  },
  absent: (answer, paths) =>
    sameItems(
      paths.filter((path) => valueAt(answer, path) !== undefined),
      [],
    ),
  /** The output's resources, in order. */
  resources: (answer, names) => assert.deepEqual(Object.keys(valueAt(answer, ["Resources"]) ?? {}), names),

  /** Every `[waiter, awaited]`. */
  edges: ({ graph }, pairs) => hasWaits(graph, pairs),
  /** Every `[from, to, kind]`. */
  kinds: ({ graph }, links) => sameItems(linksOf(graph), links),
  /** Every `[name, type, excluded]`. */
  nodes: ({ graph }, nodes) =>
    sameItems(
      graph.nodes.map((node) => [node.name, node.type, !!node.excluded]),
      nodes,
    ),
  /** The container of each named node, or null. */
  within(answer, containers) {
    for (const name in containers) assert.equal(nodeNamed(answer, name).within ?? null, containers[name], name);
  },
  /** The `resources`, and perhaps the `edges`, of each named nested stack. */
  children(answer, stacks) {
    for (const [name, { resources, edges }] of Object.entries(stacks)) {
      const { children = { nodes: [], edges: [] } } = nodeNamed(answer, name);
      assert.deepEqual(
        children.nodes.flatMap((node) => (node.excluded ? [] : node.name)),
        resources,
      );
      if (edges) hasWaits(children, edges);
    }
  },

  /** Every set of resources that the template can make. */
  variants: ({ variants }, sets) =>
    sameItems(
      variants.map(({ resources }) => resources),
      sets,
    ),

  /** Every change of a plan. `causingEntity` is that of its first detail. */
  changes({ changes }, expected) {
    sameItems(...[changes, expected].map((list) => list.map(({ resource, action }) => [resource, action])));
    for (const wanted of expected) {
      const change = changes.find(({ resource }) => resource === wanted.resource);
      for (const key in wanted) assert.equal({ ...change.details?.[0], ...change }[key], wanted[key], key);
    }
  },
  interfaceChanges({ interfaceChanges }, expected) {
    const row = ({ section, name, action, breaking }) => [section, name, action, !!breaking];
    sameItems(interfaceChanges.map(row), expected.map(row));
  },

  /** For each operation, the checks below. */
  async operations({ operations }, expected) {
    assert.equal(operations.length, expected.length);
    for (const [index, operation] of operations.entries()) await apply(OPERATION_CHECKS, operation, expected[index]);
  },
};

const isEvent =
  ({ resource, mentions, ...fields }) =>
  (event) =>
    hasFields(event, { resource, ...fields }) && contains(event.reason, mentions);

const OPERATION_CHECKS = {
  status(operation, status) {
    assert.equal(operation.status, status, `${operation.status}${listed(operation)}`);
    assert.equal(errorsIn(operation).length > 0, status === "REFUSED");
  },
  resources: ({ resources }, names) => sameItems(resources, names),
  retained: ({ retained }, names) => sameItems(retained, names),
  outputs: ({ outputs }, expected) => assert.deepEqual(outputs, expected),
  /** These events come in this order, among others. */
  order({ events }, expected) {
    let last = -1;
    for (const wanted of expected) {
      last = events.findIndex((event, index) => index > last && isEvent(wanted)(event));
      assert.ok(last >= 0, `${JSON.stringify(wanted)} is not in its place in ${JSON.stringify(events)}`);
    }
  },
  never: ({ events }, unwanted) =>
    assert.deepEqual(
      unwanted.flatMap((event) => events.filter(isEvent(event))),
      [],
    ),
  /** The most resources that are in progress at one time. */
  mostAtOnce({ events }, most) {
    const actions = events.filter(({ resource, status }) => resource && /^(CREATE|UPDATE|DELETE)_/.test(status));
    const runningAt = (time) =>
      actions.reduce((sum, { at, status }) => (at > time ? sum : sum + (status.endsWith("_IN_PROGRESS") ? 1 : -1)), 0);
    assert.equal(Math.max(...actions.map(({ at }) => runningAt(at))), most);
  },
};

async function apply(checks, answer, expect, context) {
  for (const [field, expected] of Object.entries(expect)) {
    assert.ok(Object.hasOwn(checks, field), `There is no check named ${field}`);
    await checks[field](answer, expected, context);
  }
}

/** Both views have the same errors, and the YAML that is written reads back as the same data. */
async function compareWithOtherView(engine, request, answer) {
  const view = request.view === "resolved" ? "expanded" : "resolved";
  const other = await engine.expand({ ...request, view, format: "yaml" });
  sameItems(...[other, answer].map((result) => errorsIn(result).map(({ code }) => code)));
  if (!other.text) return;
  const asJson = await engine.expand({ ...request, view, format: "json" });
  const written = JSON.parse(asJson.text).Metadata;
  if (written) assert.deepEqual((await dataOf(engine, other.text)).Metadata, written);
}

export async function runCase(engine, { name, source, expect, ...fields }) {
  const method = ["check", "plan", "simulate"].find((key) => key in fields);
  const request = method ? fields[method] : { view: "resolved", format: "json", ...fields };
  const answer = await engine[method ?? "expand"](request);
  if (!expect.error && !expect.operations) CHECKS.errorCount(answer, 0);
  await apply(CHECKS, answer, expect, { engine, request, expect });
  if (!method && request.view !== "preview") await compareWithOtherView(engine, request, answer);
}
