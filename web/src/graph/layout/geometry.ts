export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are the top left corner. */
export interface Box extends Point, Size {}

export const centre = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export function enclose(boxes: readonly Box[]): Box {
  if (boxes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    x = Math.min(x, box.x);
    y = Math.min(y, box.y);
    right = Math.max(right, box.x + box.width);
    bottom = Math.max(bottom, box.y + box.height);
  }
  return { x, y, width: right - x, height: bottom - y };
}

/** A point in an SVG path. */
export const at = (x: number, y: number) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/** A path through the points with its corners rounded. */
export function roundedPath(points: Point[], radius: number): string {
  const towards = (from: Point, to: Point) => {
    const share = Math.min(0.5, radius / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
    return at(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
  };
  const steps = points.map((point, i) => {
    const [before, after, here] = [points[i - 1], points[i + 1], at(point.x, point.y)];
    if (!before) return `M${here}`;
    return after ? `L${towards(point, before)}Q${here} ${towards(point, after)}` : `L${here}`;
  });
  return steps.join("");
}
