// How things look. These components use no hooks and no DOM, because the SVG export draws with them too.

import type { ComponentChildren } from "preact";
import type { Product } from "../engine/protocol";
import { sum } from "./collections";
import { Label } from "./Label";
import { type Cell, DETAIL_SIZE, FOLD_WIDTH, LINE_HEIGHT, NAME_SIZE, PADDING } from "./layout/figure";
import { at } from "./layout/geometry";
import type { Route } from "./layout/routes";
import type { Shape } from "./layout/scene";
import type { Mark, Tally } from "./marks";
import type { Words } from "./messages";
import { type Flag, indexLabel, type Kind } from "./model";
import { PRODUCTS } from "./products";
import { measure, printable, shorten } from "./text";

const FLAG_ICONS: Record<Flag, string> = {
  cycle: "M13 8a5 5 0 1 1-1.6-3.7M12 1.5v3.2H8.8",
  excluded: "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M4.2 11.8l7.6-7.6",
  undecided: "M5.2 5.8a2.8 2.8 0 1 1 4.3 2.4C8.5 8.8 8 9.2 8 10.2M8 13.2v.1",
  unexpanded: "M2.5 6h7.5v7.5H2.5zM6 2.5h7.5V10",
  retained: "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5",
  count: "M6.5 2.5l-1.5 11M11 2.5l-1.5 11M3 6h10.5M2.5 10H13",
  for_each: "M2.5 4h.1M2.5 8h.1M2.5 12h.1M6.5 4h7M6.5 8h7M6.5 12h7",
  nested: "M3.5 3.5l9 9M12.5 5v7.5H5",
  missing: "M8 3v10M3 8h10",
};

const HEADS: Record<Kind, string> = {
  dependsOn: "M-1 0L-8-3.6V3.6z",
  reference: "M-6.5-3.5L-1 0-6.5 3.5M-1 0H-7",
  signal: "M-1 0L-5-3.2-9 0-5 3.2z",
};

const RADIUS = 7;
const ICON = 11;

function Glyph({ path, x, y }: { path: string; x: number; y: number }) {
  return <path class="gv-glyph" d={path} transform={`translate(${at(x, y)}) scale(${ICON / 16})`} />;
}

/** A flag's sign, centred on the point. */
export function Badge({ flag, x, y }: { flag: Flag; x: number; y: number }) {
  return (
    <g class={`gv-badge gv-badge-${flag}`}>
      <circle cx={x} cy={y} r="8" />
      <Glyph path={FLAG_ICONS[flag]} x={x - ICON / 2} y={y - ICON / 2} />
    </g>
  );
}

/** Whether one node represents several resources. */
export const isRepeated = (flag: Flag) => flag === "unexpanded" || flag === "count" || flag === "for_each";

/** The flags that change a node's box as well. */
const STYLED: Flag[] = ["cycle", "excluded", "undecided"];

export const flagClasses = (flags: Flag[]) =>
  flags.map((flag) => (STYLED.includes(flag) ? ` gv-${flag}` : "")).join("");

/** The background of an open group, which arrows cross. */
export function Frame({ shape, words }: { shape: Shape; words: Words }) {
  return (
    <>
      <rect class="gv-frame" width={shape.width} height={shape.height} rx={RADIUS} />
      {shape.stages.length > 1 &&
        shape.stages.map(({ wave, caption }) => (
          <text key={wave ?? 0} class="gv-caption" x={caption.x} y={caption.y} text-anchor="middle">
            {wave ? words.wave(wave) : "–"}
          </text>
        ))}
    </>
  );
}

/** A resource, a folded group, or the head of an open one. */
export function Card({ shape, tallies = [], product }: { shape: Shape; tallies?: Tally[]; product?: Product }) {
  const { unit, width, headHeight: height, lines, flags, arrangement } = shape;
  const x = unit.counted ? FOLD_WIDTH : width / 2;
  const anchor = unit.counted ? "start" : "middle";
  const stacked = (unit.counted && !arrangement) || flags.some(isRepeated);
  const corner = (dx: number, dy: number) => `a${RADIUS} ${RADIUS} 0 0 1 ${dx * RADIUS} ${dy * RADIUS}`;
  return (
    <>
      {stacked &&
        [6, 3].map((by) => <rect key={by} class="gv-sheet" x={by} y={by} width={width} height={height} rx={RADIUS} />)}
      {arrangement ? (
        <path class="gv-box" d={`M0 ${height}V${RADIUS}${corner(1, -1)}H${width - RADIUS}${corner(1, 1)}V${height}z`} />
      ) : (
        <rect class="gv-box" width={width} height={height} rx={RADIUS} />
      )}
      <g class={unit.counted ? "gv-heading" : "gv-title"}>
        {lines.map((line, i) => (
          <Label
            key={i}
            class="gv-name"
            text={line}
            size={NAME_SIZE}
            x={x}
            y={17.5 + i * LINE_HEIGHT}
            anchor={anchor}
          />
        ))}
      </g>
      {unit.counted && (
        <text class="gv-count" x={width - PADDING} y="17.5" text-anchor="end">
          {shape.count}
        </text>
      )}
      {tallies.length > 0 ? (
        <Tallies shape={shape} tallies={tallies} />
      ) : (
        <Label class="gv-detail" text={shape.detail} size={DETAIL_SIZE} x={x} y={height - 8.5} anchor={anchor} />
      )}
      {product && (
        <g class="gv-product">
          <rect x="-5" y="-8" width="17" height="17" rx="4.5" />
          <Glyph path={PRODUCTS[product].icon} x={-2} y={-5} />
        </g>
      )}
      {flags.map((flag, i) => (
        <Badge key={flag} flag={flag} x={width - 6 - i * 18} y={-2} />
      ))}
    </>
  );
}

/** The marks in place of the type. A group gives counts, with as many of the labels as fit. */
function Tallies({ shape: { unit, width, headHeight }, tallies }: { shape: Shape; tallies: Tally[] }) {
  const room = width - (unit.counted ? FOLD_WIDTH + 4 : 8);
  const lead = ICON + 3;
  const widthOf = (text: string) => lead + measure(text, DETAIL_SIZE) + 6;
  let spare = room - (unit.counted ? sum(tallies, ({ count }) => widthOf(`${count}`)) : 0);
  const texts = tallies.map(({ count, label }) => {
    if (!unit.counted) return shorten(printable(label), DETAIL_SIZE, room - lead);
    const suffix = ` ${printable(label)}`;
    if (tallies.length === 1) return `${count}${shorten(suffix, DETAIL_SIZE, spare)}`;
    spare -= measure(suffix, DETAIL_SIZE);
    return spare >= 0 ? `${count}${suffix}` : `${count}`;
  });
  const start = unit.counted ? FOLD_WIDTH : (width - sum(texts, widthOf) + 6) / 2;
  const asProgress = tallies.toSorted((a, b) => Number(b.tone === "success") - Number(a.tone === "success"));
  const share = (some: Tally[]) => (sum(some, ({ count }) => count) / unit.members.length) * (width - 2 * RADIUS);
  return (
    <>
      {tallies.map((one, i) => {
        const x = start + sum(texts.slice(0, i), widthOf);
        return (
          <g key={i} class="gv-mark" data-tone={one.tone}>
            {sum(texts.slice(0, i + 1), widthOf) <= room + 6 && (
              <>
                <Glyph path={one.icon} x={x} y={headHeight - 18} />
                <Label text={texts[i] ?? ""} size={DETAIL_SIZE} x={x + lead} y={headHeight - 8.5} />
              </>
            )}
            {unit.counted && (
              <rect
                x={RADIUS + share(asProgress.slice(0, asProgress.indexOf(one)))}
                y={headHeight - 3.5}
                width={share([one])}
                height="3"
              />
            )}
          </g>
        );
      })}
    </>
  );
}

/** One instance in an open group. `flags` are those that its group does not show already. */
export function Instance({ cell, flags, mark }: { cell: Cell; flags: Flag[]; mark?: Mark }) {
  const { width, height, node } = cell;
  return (
    <>
      <rect class="gv-box" width={width} height={height} rx="5" />
      {mark && (
        <g class="gv-mark" data-tone={mark.tone}>
          <Glyph path={mark.icon} x={5} y={(height - ICON) / 2} />
        </g>
      )}
      <text class="gv-index" x={width / 2 + (mark ? 7 : 0)} y={height / 2 + 4} text-anchor="middle">
        {printable(indexLabel(node))}
      </text>
      {flags.map((flag, i) => (
        <Badge key={flag} flag={flag} x={width - 2 - i * 18} y={0} />
      ))}
    </>
  );
}

export const arrowClass = ({ kind, cyclic }: { kind: Kind; cyclic?: boolean }) =>
  `gv-arrow gv-${kind}${cyclic ? " gv-cyclic" : ""}`;

export function Line({ kind, path, tip }: { kind: Kind } & Pick<Route, "path" | "tip">) {
  return (
    <>
      <path class="gv-line" d={path} />
      <path class="gv-head" d={HEADS[kind]} transform={`translate(${at(tip.x, tip.y)}) rotate(${tip.angle})`} />
    </>
  );
}

export function LineLabel({ label, labelAt }: { label?: string } & Pick<Route, "labelAt">): ComponentChildren {
  if (!label) return null;
  const width = Math.round(measure(label, DETAIL_SIZE) + 10);
  return (
    <g class="gv-label" transform={`translate(${at(labelAt.x, labelAt.y)})`}>
      <rect x={-width / 2} y="-8" width={width} height="16" rx="8" />
      <Label text={printable(label)} size={DETAIL_SIZE} y={3.7} anchor="middle" />
    </g>
  );
}

/** A legend's picture of an edge kind or a flag, 28 × 18. */
export function Sample({ of }: { of: Kind | Flag }) {
  if (of in FLAG_ICONS) return <Badge flag={of as Flag} x={19} y={9} />;
  return (
    <g class={arrowClass({ kind: of as Kind })}>
      <Line kind={of as Kind} path="M1 9H21" tip={{ x: 28, y: 9, angle: 0 }} />
    </g>
  );
}
