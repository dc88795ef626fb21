// What spoils an architecture's picture.

export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const pairsOf = (all) => all.flatMap((a, i) => all.slice(i + 1).map((b) => [a, b]));

/** A line's straight parts, each as a box without width or without height. */
export const segmentsOf = ({ corners }) =>
  corners.slice(1).map((end, i) => ({
    x: Math.min(end.x, corners[i].x),
    y: Math.min(end.y, corners[i].y),
    width: Math.abs(end.x - corners[i].x),
    height: Math.abs(end.y - corners[i].y),
  }));

export const crossings = ({ wires }) =>
  pairsOf(wires.map(segmentsOf)).filter(([a, b]) => a.some((one) => b.some((other) => overlap(one, other)))).length;

/** The pairs of cards or labels of which one covers part of the other. */
export function overlaps({ tiles, wires }) {
  const cards = tiles.filter(({ item }) => item.shape === "card");
  return pairsOf([...cards, ...wires.flatMap(({ label }) => label ?? [])]).filter(([a, b]) => overlap(a, b));
}
