// What every exported picture has: a margin, a legend, and styles with their colours written out, because many
// SVG viewers know no CSS variables.

import { type ComponentChildren, isValidElement } from "preact";
import { sum } from "../collections";
import { at, type Box } from "../layout/geometry";
import { measure } from "../text";

const MARGIN = 28;

// Not all viewers know textLength or font-size-adjust, so these are fonts whose widths suit the layout as they are.
const TEXT_STYLE = `
text { fill: #1a2130; font-family: "Segoe UI", "Noto Sans", Helvetica, Arial, "Liberation Sans", sans-serif }
text { font-size: 12px; font-size-adjust: ch-width 0.58 }
.gv-name, .gv-count { font-size: 13px; font-weight: 600 }`;

interface Contents {
  title: string;
  style: string;
  content: ComponentChildren;
  bounds: Box;
  /** Each sample is 28 × 18. */
  legend: { name: string; sample: ComponentChildren }[];
  note: string;
}

export const move = (x: number, y: number) => `translate(${at(x, y)})`;

export function svgFile({ title, style, content, bounds, legend, note }: Contents): string {
  const lengthOf = (entries: typeof legend) => sum(entries, ({ name }) => 46 + measure(name, 12));
  const footWidth = lengthOf(legend) + measure(note, 12);
  const width = Math.ceil(Math.max(bounds.width, footWidth) + 2 * MARGIN);
  const height = Math.ceil(bounds.height + 2 * MARGIN + (footWidth > 0 ? 36 : 0));
  const picture = (
    <svg xmlns="http://www.w3.org/2000/svg" width={width} height={height} viewBox={`0 0 ${width} ${height}`} role="img">
      <title>{title}</title>
      <style>{TEXT_STYLE + style}</style>
      <rect width={width} height={height} fill="#fff" />
      <g transform={move((width - bounds.width) / 2 - bounds.x, MARGIN - bounds.y)}>{content}</g>
      <g transform={move((width - footWidth) / 2, height - MARGIN - 10)}>
        {legend.map(({ name, sample }, i) => (
          <g key={name} transform={move(lengthOf(legend.slice(0, i)), 0)}>
            {sample}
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
