import { type ComponentChildren, isValidElement } from "preact";
import type { Graph } from "../../engine/types";
import type { Language } from "../../i18n/language";
import { sum } from "../collections";
import { describeLink, describeNodes } from "../describe";
import { at } from "../layout/geometry";
import { buildScene } from "../layout/scene";
import { legendOf } from "../legend";
import { messages } from "../messages";
import { flagsOf, ownFlags } from "../model";
import { arrowClass, Card, Frame, flagClasses, Instance, Line, LineLabel, Sample } from "../shapes";
import { measure } from "../text";

const MARGIN = 28;

// The light theme of drawing.css with its colours written out: many SVG viewers know no CSS variables.
// Nor do all of them know font-size-adjust, so these are fonts whose widths suit the layout as they are.
const STYLE = `
text { fill: #1a2130; font-family: "Segoe UI", "Noto Sans", Helvetica, Arial, "Liberation Sans", sans-serif }
text { font-size: 12px; font-size-adjust: ch-width 0.58 }
.gv-name, .gv-count { font-size: 13px; font-weight: 600 }
.gv-count { fill: #2457d6 }
.gv-detail, .gv-caption, .gv-label text { fill: #576175; font-size: 10.5px }
.gv-box, .gv-sheet, .gv-label rect, .gv-badge circle { fill: #fff; stroke: #8a93a3 }
.gv-frame { fill: #f4f5f8; stroke: #8a93a3 }
.gv-glyph, .gv-line, .gv-head { fill: none; stroke: #576175; stroke-linecap: round; stroke-linejoin: round }
.gv-glyph { stroke-width: 1.8 }
.gv-dependsOn .gv-line { stroke-width: 2 }
.gv-dependsOn .gv-head { fill: #576175 }
.gv-signal path { stroke: #7a34c4; stroke-width: 1.4 }
.gv-signal .gv-line { stroke-dasharray: 4 4 }
.gv-undecided .gv-box { stroke-dasharray: 6 3 }
.gv-excluded .gv-box { fill: #f4f5f8; stroke-dasharray: 2 3 }
.gv-excluded .gv-name { fill: #576175; text-decoration: line-through }
.gv-cyclic path, .gv-cycle .gv-box, .gv-badge-cycle circle, .gv-badge-cycle path { stroke: #b9232c }
.gv-cyclic.gv-dependsOn .gv-head { fill: #b9232c }
`;

/** A stand-alone SVG file, drawn as on the page with every group open, and a legend. */
export function toSvg(graph: Graph, language: Language = "en"): string {
  const words = messages[language];
  const scene = buildScene(graph, { isOpen: () => true, format: "wide" });
  const { shapes, arrows, bounds, model } = scene;
  const note = scene.crowded ? words.tooMany : "";
  const legend = legendOf(scene, words);
  const lengthOf = (entries: typeof legend) => sum(entries, ([, name]) => 46 + measure(name, 12));
  const footWidth = lengthOf(legend) + measure(note, 12);
  const width = Math.ceil(Math.max(bounds.width, footWidth) + 2 * MARGIN);
  const height = Math.ceil(bounds.height + 2 * MARGIN + (footWidth > 0 ? 36 : 0));
  const move = (x: number, y: number) => `translate(${at(x, y)})`;

  const picture = (
    <svg xmlns="http://www.w3.org/2000/svg" width={width} height={height} viewBox={`0 0 ${width} ${height}`} role="img">
      <title>{words.graph}</title>
      <style>{STYLE}</style>
      <rect width={width} height={height} fill="#fff" />
      <g transform={move(width / 2, MARGIN)}>
        {shapes
          .filter((shape) => shape.arrangement)
          .map((shape) => (
            <g key={shape.key} transform={move(shape.x, shape.y)}>
              <Frame shape={shape} words={words} />
            </g>
          ))}
        {arrows.map((arrow) => (
          <g key={arrow.key} class={arrowClass(arrow)}>
            <title>{describeLink(arrow, words)}</title>
            <Line {...arrow} />
            <LineLabel {...arrow} />
          </g>
        ))}
        {shapes.map((shape) => {
          const { unit, flags } = shape;
          const all = { name: unit.name, nodes: unit.members, flags, isGroup: unit.counted };
          return (
            <g key={shape.key} transform={move(shape.x, shape.y)}>
              <g class={`gv-node${flagClasses(flags)}`}>
                <title>{describeNodes(all, [], words)}</title>
                <Card shape={shape} />
              </g>
              {shape.cells.map((cell) => {
                const one = { name: cell.node.name, nodes: [cell.node], flags: flagsOf([cell.node], model) };
                return (
                  <g key={one.name} class={`gv-node${flagClasses(one.flags)}`} transform={move(cell.x, cell.y)}>
                    <title>{describeNodes({ ...one, isGroup: false }, [], words)}</title>
                    <Instance cell={cell} flags={ownFlags(one.flags, flags)} />
                  </g>
                );
              })}
            </g>
          );
        })}
      </g>
      <g transform={move((width - footWidth) / 2, height - MARGIN - 10)}>
        {legend.map(([sample, name], i) => (
          <g key={sample} transform={move(lengthOf(legend.slice(0, i)), 0)}>
            <Sample of={sample} />
            <text x="33" y="13">
              {name}
            </text>
          </g>
        ))}
        {note && (
          <text x={lengthOf(legend)} y="13">
            {note}
          </text>
        )}
      </g>
    </svg>
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${toXml(picture)}`;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escapeXml = (value: unknown) => String(value).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? "");

/** Writes out elements and hook-free components. */
function toXml(content: ComponentChildren): string {
  if (Array.isArray(content)) return content.map(toXml).join("");
  if (!isValidElement(content))
    return content === null || content === undefined || content === false ? "" : escapeXml(content);
  const { type, props } = content;
  if (typeof type !== "string") return toXml((type as (props: object) => ComponentChildren)(props));
  const { children, ...attributes } = props;
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeXml(value)}"`);
  const inside = toXml(children);
  const element = inside ? `<${type}${written.join("")}>${inside}</${type}>` : `<${type}${written.join("")}/>`;
  return type === "g" || type === "svg" ? `${element}\n` : element;
}
