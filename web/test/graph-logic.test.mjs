import assert from "node:assert/strict";
import test from "node:test";
import { overlap } from "./support/geometry.mjs";
import {
  allWaitingForAll,
  edge,
  graphOf,
  group,
  node,
  parallelJobs,
  randomNetwork,
  seeded,
} from "./support/graphs.mjs";
import { importSource } from "./support/sources.mjs";

const {
  buildModel,
  buildScene,
  Continuity,
  findNodes,
  lineage,
  measure,
  nextStop,
  stopsOf,
  tally,
  withoutImplied,
  wrap,
} = await importSource("web/test/fixtures/graph-logic.ts");

const draw = (graph, options, continuity) =>
  buildScene(graph, { isOpen: () => true, format: "tall", ...options }, continuity);
const folded = { isOpen: () => false };
const shapeOf = (scene, name) => scene.shapes.find(({ unit }) => unit.name === name);
const arrowsOf = ({ arrows }) =>
  arrows.map(({ source, target, label }) => {
    const [from, to] = [source, target].map(({ unit, cell }) => cell?.node.name ?? unit.name);
    return `${from} > ${to}${label ? ` (${label})` : ""}`;
  });

test("the instances of a group are in a column for each wave", () => {
  const scene = draw(parallelJobs(5, 2));
  const { cells } = scene.shapes[0];
  const rank = (axis) => cells.map((cell) => [...new Set(cells.map((other) => other[axis]))].indexOf(cell[axis]));
  assert.deepEqual(rank("x"), [0, 0, 1, 1, 2]);
  assert.deepEqual(rank("y"), [0, 1, 0, 1, 0]);
  assert.deepEqual(arrowsOf(scene), ["Job[0] > Job[2]", "Job[1] > Job[3]", "Job[2] > Job[4]"]);
});

test("a few edges between instances get an arrow each, and many share one", () => {
  const paired = (count) => {
    const [a, b] = [group("A", count), group("B", count)];
    return graphOf(
      [a, b],
      b.map((one, i) => edge(one, a[i])),
    );
  };
  assert.deepEqual(arrowsOf(draw(paired(2))), ["A[0] > B[0]", "A[1] > B[1]"]);
  assert.deepEqual(arrowsOf(draw(paired(2), folded)), ["A > B (1 : 1)"]);
  assert.deepEqual(arrowsOf(draw(paired(150))), ["A > B (1 : 1)"]);
  assert.equal(draw(paired(150)).arrows[0].edges.length, 150);
  assert.deepEqual(arrowsOf(draw(allWaitingForAll(150))), ["A > B (150 × 150)"]);
  assert.deepEqual(arrowsOf(draw(parallelJobs(150, 50))), ["Job > Job (1 : 1)", "Job > Job (1 : 1)"]);
  assert.deepEqual(arrowsOf(draw(parallelJobs(5, 2), folded)), []);

  const one = graphOf([group("A", 5), "X"], [edge("X", "A[3]")]);
  assert.deepEqual(arrowsOf(draw(one)), ["A[3] > X"]);
  assert.deepEqual(arrowsOf(draw(one, folded)), ["A > X ([3])"]);

  const jobs = group("Job", 100);
  const eachForAllEarlier = jobs.slice(1).map((job, i) => edge(job, jobs.slice(0, i + 1)));
  assert.equal(draw(graphOf(jobs, eachForAllEarlier)).arrows.length, 99);
});

test("a resource and a group of the same name stay apart, as in a plan that adds Count", () => {
  assert.deepEqual(
    stopsOf(draw(graphOf(["Disk", group("Disk", 1)]))).map(({ name }) => name),
    ["Disk", "Disk", "Disk[0]"],
  );
});

test("past the most arrows, those of the preferred nodes are still drawn", () => {
  const [a, b] = ["A", "B"].map((prefix) => Array.from({ length: 60 }, (_, i) => `${prefix}${i}`));
  const graph = graphOf([a, b], [edge(b, a)]);
  const fromLast = (scene) => arrowsOf(scene).filter((arrow) => arrow.startsWith("A59 ")).length;
  assert.ok(draw(graph).crowded);
  assert.equal(fromLast(draw(graph)), 0);
  assert.equal(fromLast(draw(graph, { preferred: ["A59"] })), 60);
});

test("only the arrows of a cycle are marked, and one of them points up", () => {
  const edges = [edge("A", "B"), edge("B", "A"), edge("C", "B"), edge("Self", "Self")];
  const scene = draw(graphOf(["A", "B", "C", "Self"], edges, [["A", "B"], ["Self"]]));
  assert.deepEqual(
    scene.arrows.map(({ cyclic }) => cyclic),
    [true, true, false, true],
  );
  assert.deepEqual(
    scene.arrows
      .slice(0, 2)
      .map(({ tip }) => tip.angle)
      .sort(),
    [-90, 90],
  );
  assert.deepEqual(
    scene.shapes.map(({ flags }) => flags),
    [["cycle"], ["cycle"], [], ["cycle"]],
  );
});

test("a signal points down, unless its sender waits for the WaitCondition", () => {
  const signal = edge("Wait", "Script", "signal");
  assert.equal(draw(graphOf(["Wait", "Script"], [signal])).arrows[0].tip.angle, 90);
  const deadlock = draw(graphOf(["Wait", "Script"], [signal, edge("Script", "Wait")]));
  assert.deepEqual(
    deadlock.arrows.map(({ tip }) => tip.angle),
    [-90, 90],
  );
});

test("any graph, edited any way, is drawn without overlaps, with every edge, and in finite numbers", () => {
  for (let seed = 0; seed < 40; seed++) {
    const random = seeded(seed);
    const units = Array.from({ length: 1 + random(14) }, (_, i) =>
      random(3) ? [node("R".repeat(1 + random(30)) + i)] : group(`G${i}`, 1 + random(30)),
    );
    const some = () => {
      const unit = units[random(units.length)];
      return random(2) ? unit : unit[random(unit.length)];
    };
    const continuity = new Continuity();
    const edges = [];
    for (let step = 0; step < 8; step++) {
      for (let i = 0; i < 3; i++) edges.push(edge(some(), some(), ["dependsOn", "reference", "signal"][random(3)]));
      edges.splice(random(edges.length), 1);
      const graph = graphOf(units, [...edges]);
      const scene = draw(graph, { format: seed % 2 ? "tall" : "wide" }, continuity);
      const boxes = stopsOf(scene).map(({ box }) => box);
      for (const all of [boxes, scene.shapes]) {
        assert.ok(!all.some((a, i) => all.slice(i + 1).some((b) => overlap(a, b))), `seed ${seed}`);
      }
      assert.equal(new Set(scene.arrows.flatMap((arrow) => arrow.edges)).size, edges.length, `seed ${seed}`);
      assert.equal(new Set(scene.arrows.map(({ key }) => key)).size, scene.arrows.length, `seed ${seed}`);
      assert.doesNotMatch(scene.arrows.map(({ path, tip }) => `${path} ${tip.x} ${tip.y}`).join(), /NaN|Infinity/);
    }
  }
});

test("55 resources with over 120 edges flow downwards, in the proportions of the pane", () => {
  const graph = randomNetwork(55, 1);
  assert.ok(graph.edges.length > 120);
  const scene = draw(graph);
  for (const { source, target } of scene.arrows) {
    assert.ok(shapeOf(scene, source.unit.name).y < shapeOf(scene, target.unit.name).y);
  }
  const { width, height } = scene.bounds;
  assert.ok(Math.min(440 / width, 620 / height) > 0.42, `${width} × ${height}`);
});

test("a rename keeps its place although its edges are lost, and removing an edge does not", () => {
  const continuity = new Continuity();
  const places = (names, edges) =>
    draw(graphOf(names, edges), {}, continuity).shapes.map(({ key, x, y }) => [key, x, y]);
  const before = places(["Vpc", "Switch", "Server"], [edge("Switch", "Vpc"), edge("Server", "Switch")]);
  assert.deepEqual(places(["Vpc2", "Switch", "Server"], [edge("Server", "Switch")]), before);
  assert.deepEqual(places(["Net", "Switch", "Server"], [edge("Server", "Switch")]), before);
  assert.deepEqual(places(["Net", "Switch", "Server"], [edge("Switch", "Net"), edge("Server", "Switch")]), before);
  assert.equal(places(["Net", "Switch", "Server"], [edge("Server", "Switch")])[1][2], 0);
});

test("a new resource leaves the others in their rows and their order", () => {
  const order = ({ shapes }) =>
    shapes
      .slice(0, 40)
      .toSorted((a, b) => a.row - b.row || a.x - b.x)
      .map(({ unit, row }) => `${row} ${unit.name}`);
  for (let seed = 0; seed < 5; seed++) {
    const continuity = new Continuity();
    const graph = randomNetwork(40, seed);
    const before = draw(graph, {}, continuity);
    const after = draw(graphOf([graph.nodes, "New"], [...graph.edges, edge("New", "Resource7")]), {}, continuity);
    assert.deepEqual(order(after), order(before), `seed ${seed}`);
    assert.equal(after.generation, before.generation);
    assert.notEqual(draw(parallelJobs(5, 2), {}, continuity).generation, before.generation);
  }
});

test("exactly the edges that a longer path implies are hidden", () => {
  for (let seed = 0; seed < 20; seed++) {
    const graph = randomNetwork(20, seed);
    const reaches = (from, to, skipped) =>
      graph.edges.some((e) => e !== skipped && e.from[0] === from && (e.to[0] === to || reaches(e.to[0], to)));
    const needed = graph.edges.flatMap((e, i) => (reaches(e.from[0], e.to[0], e) ? [] : i));
    assert.deepEqual(
      withoutImplied(graph, buildModel(graph).connections).map(({ parts }) => parts[0].edge),
      needed,
    );
  }
  const hidden = (edges) => edges.length - draw(graphOf(["A", "B", "C"], edges), { hideImplied: true }).arrows.length;
  assert.equal(hidden([edge("B", "A"), edge("C", "B"), edge("C", "A")]), 1);
  assert.equal(hidden([edge("B", "A"), edge("C", "B", "signal"), edge("C", "A")]), 0, "a signal is no wait");
  assert.equal(hidden([edge("B", "A"), edge("C", "B"), edge("C", "A", "signal")]), 0);
  assert.equal(hidden([edge("B", "A"), edge("C", "B"), edge("C", "A"), edge("A", "C")]), 0, "a cycle stays whole");
});

test("the lineage of an instance is its own chain, without its siblings", () => {
  assert.deepEqual([...lineage(parallelJobs(6, 2), ["Job[2]"])].sort(), ["Job[0]", "Job[2]", "Job[4]"]);
  assert.equal(lineage(allWaitingForAll(150), ["B[7]"]).size, 151);
});

test("search puts names before types, and ignores case and width", () => {
  const scene = draw(graphOf([node("Net"), node("MyVpc", { type: "X" }), group("Job", 12, { type: "Y" })]));
  assert.deepEqual(findNodes(scene.model.units, " ＶＰＣ"), [["MyVpc"], ["Net"]]);
  assert.deepEqual(findNodes(scene.model.units, "job[1"), [["Job[1]"], ["Job[10]"], ["Job[11]"]]);
  assert.equal(findNodes(scene.model.units, "job")[0].length, 12);
  assert.deepEqual(findNodes(scene.model.units, ".*"), []);
});

test("the arrow keys can reach every node", () => {
  for (const graph of [randomNetwork(55, 2), parallelJobs(23, 3), allWaitingForAll(15)]) {
    const stops = stopsOf(draw(graph));
    const reached = new Set([stops[0]]);
    for (const { box } of reached) {
      for (const [x, y] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ])
        reached.add(nextStop(stops, box, { x, y }) ?? stops[0]);
    }
    assert.equal(reached.size, stops.length);
  }
});

test("a long name breaks between words, and loses its middle before its end", () => {
  assert.deepEqual(wrap("TransitRouterVpcAttachment", 13, 160), ["TransitRouter", "VpcAttachment"]);
  for (const name of ["x".repeat(500), "数据库".repeat(20), "😀".repeat(40), "WideWord".repeat(9)]) {
    const lines = wrap(`${name}7`, 13, 160);
    assert.equal(lines.length, 2);
    assert.ok(lines.every((line) => measure(line, 13) <= 160 && line.isWellFormed()));
    assert.match(lines[1], /….*7$/);
  }
});

test("marks are counted with the most urgent first", () => {
  const [done, failed] = [
    { tone: "success", label: "Done" },
    { tone: "danger", label: "Failed" },
  ];
  const marks = new Map([
    ["A[0]", done],
    ["A[1]", { ...done }],
    ["A[2]", failed],
    ["Other", failed],
  ]);
  assert.deepEqual(tally(group("A", 4), marks), [
    { ...failed, count: 1 },
    { ...done, count: 2 },
  ]);
});
