export const percentile = (samples, fraction) =>
  samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(samples.length * fraction) - 1)];

/** Work that another process does gives its `ownTime`, which leaves out the pipe. */
export async function milliseconds(work) {
  const start = performance.now();
  const result = await work();
  return result?.ownTime ?? performance.now() - start;
}

/** The median time of each contender. They take turns, so that a busy machine slows them alike. */
export async function race(rounds, ...contenders) {
  const warmUps = Math.ceil(rounds / 3);
  const samples = contenders.map(() => []);
  for (let round = -warmUps; round < rounds; round++) {
    for (const [i, work] of contenders.entries()) {
      const time = await milliseconds(work);
      if (round >= 0) samples[i].push(time);
    }
  }
  return samples.map((times) => percentile(times, 0.5));
}

export const ms = (time) => `${time.toPrecision(3)} ms`.replace(/^.*e\+.*$/, `${Math.round(time)} ms`);
export const kilobytes = (text) => `${(Buffer.byteLength(text) / 1000).toFixed(1)} KB`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

export function report(name, figure, target, detail) {
  console.log(`${name.padEnd(58)}${figure.padStart(10)}  ${target.padEnd(14)}${detail}`);
}
