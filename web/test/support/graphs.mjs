// Graphs as the engine gives them, for tests that need no template.

export const node = (name, more) => ({ name, type: "ALIYUN::ECS::VPC", ...more });

export const group = (name, count, more) =>
  Array.from({ length: count }, (_, i) => node(`${name}[${i}]`, { group: name, ...more }));

const names = (nodes) => [nodes].flat().map((item) => item.name ?? item);

/** `from` waits for `to`. Each is a name or a node, or a list of them. */
export const edge = (from, to, kind = "reference") => ({ from: names(from), to: names(to), kind });

/** Works out the waves. A node may be given by its name alone. */
export function graphOf(items, edges = [], cycles = []) {
  const nodes = items.flat().map((item) => (typeof item === "string" ? node(item) : item));
  const waits = edges.filter(({ kind }) => kind !== "signal");
  const waves = new Map();
  for (let wave = 1, ready = nodes; ready.length > 0; wave++) {
    const blocked = new Set(waits.filter(({ to }) => to.some((name) => !waves.has(name))).flatMap(({ from }) => from));
    ready = nodes.filter(({ name, excluded }) => !excluded && !waves.has(name) && !blocked.has(name));
    for (const { name } of ready) waves.set(name, wave);
  }
  return { nodes: nodes.map((one) => ({ ...one, wave: waves.get(one.name) })), edges, cycles };
}

export function parallelJobs(count, atOnce) {
  const jobs = group("Job", count);
  const edges = jobs.slice(atOnce).map((job, i) => edge(job, jobs[i], "dependsOn"));
  return graphOf(jobs, edges);
}

export function allWaitingForAll(count) {
  const [a, b] = [group("A", count), group("B", count)];
  return graphOf([a, b], [edge(b, a, "dependsOn")]);
}

/** Gives whole numbers below a bound, the same ones for the same seed. */
export function seeded(seed) {
  let state = seed * 7919 + 1;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** Resources that each wait for about two earlier ones. */
export function randomNetwork(count, seed) {
  const random = seeded(seed);
  const nodes = Array.from({ length: count }, (_, i) => node(`Resource${i}`));
  const edges = nodes.slice(1).flatMap((waiting, i) => {
    const awaited = new Set(Array.from({ length: 1 + random(4) }, () => nodes[random(i + 1)]));
    return [...awaited].map((other) => edge(waiting, other, random(4) ? "reference" : "dependsOn"));
  });
  return graphOf(nodes, edges);
}

/** Names that mean something in SVG, Mermaid or DOT. */
export const AWKWARD_NAMES = [
  'say "hi"',
  "<script>alert(1)</script>",
  "a &amp; b #35; #quot;",
  "back\\slash\\N\\",
  "two\nlines\r\tand\0nul",
  "end",
  "graph",
  "A --> B; %% no",
  "`**bold**` _it_ [x](y)",
  "$$x^2$$ fa:fa-user",
  "style a:#f;",
  "direction LR",
  "%%{init: {}}%%",
  "1. item",
  "]]> \ud800 \uffff \u202e",
  "__proto__",
  "数据库😀",
];
