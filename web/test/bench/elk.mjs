// The architecture as elkjs lays it out, with the same cards and labels. elkjs is no dependency of the project.

const COMMON = { "elk.json.shapeCoords": "ROOT", "elk.json.edgeCoords": "ROOT", "elk.spacing.nodeNode": 16 };
const LAYERED = {
  "elk.algorithm": "layered",
  "elk.hierarchyHandling": "INCLUDE_CHILDREN",
  "elk.layered.spacing.nodeNodeBetweenLayers": 16,
  "elk.spacing.edgeNode": 8,
  "elk.spacing.edgeEdge": 8,
  "elk.edgeLabels.inline": true,
};
const OPTIONS = {
  "elkjs, downward": { ...LAYERED, "elk.direction": "DOWN" },
  "elkjs, rightward": { ...LAYERED, "elk.direction": "RIGHT" },
};

function graphOf({ tiles, wires }, layoutOptions) {
  const inside = (parent) =>
    tiles
      .filter(({ item }) => item.parent === parent)
      .map(({ index, item, figure: { width, height } }) => ({
        id: `${index}`,
        width,
        height,
        item,
        children: inside(index),
        layoutOptions: { ...layoutOptions, "elk.padding": `[top=${height + 8},left=8,bottom=8,right=8]` },
      }));
  const edges = wires.map(({ index, line, label }) => ({
    id: `line${index}`,
    sources: [`${line.from}`],
    targets: [`${line.to}`],
    labels: label ? [{ text: label.text, width: label.width, height: label.height, layoutOptions }] : [],
  }));
  return { id: "root", layoutOptions: { ...layoutOptions, "elk.padding": "[0]" }, children: inside(-1), edges };
}

function pictureOf(root) {
  const flat = ({ children = [] }) => children.flatMap((child) => [child, ...flat(child)]);
  const wires = root.edges.map(({ sections: [way], labels, sources, targets }) => ({
    line: { from: sources[0], to: targets[0] },
    corners: [way.startPoint, ...(way.bendPoints ?? []), way.endPoint],
    label: labels[0],
  }));
  return { tiles: flat(root), wires, bounds: root };
}

/** By name; none if elkjs is not installed. `draw` gives our own picture, for the sizes of its parts. */
export async function elkLayouts(draw, pane) {
  const library = await import("elkjs").catch(() => undefined);
  if (!library) return {};
  const elk = new library.default();
  const drawn = new Map();
  const layouts = Object.entries(OPTIONS).map(([name, options]) => [
    name,
    async (architecture) => {
      if (!drawn.has(architecture)) drawn.set(architecture, draw(architecture));
      const all = { ...COMMON, ...options, "elk.aspectRatio": pane.width / pane.height };
      return pictureOf(await elk.layout(graphOf(drawn.get(architecture), all)));
    },
  ]);
  return Object.fromEntries(layouts);
}
