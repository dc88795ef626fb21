import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { describeLink, describeNodes } from "./describe";
import type { Emphasis } from "./emphasis";
import { FOLD_WIDTH } from "./layout/figure";
import type { Arrow, Scene } from "./layout/scene";
import { type Marks, tally } from "./marks";
import type { Words } from "./messages";
import { flagsOf, ownFlags } from "./model";
import { type Products, productOf, productStyle } from "./products";
import { asButton, moved } from "./Surface";
import { arrowClass, Card, Frame, flagClasses, Instance, Line, LineLabel } from "./shapes";
import type { Stop } from "./stops";
import { printable } from "./text";
import "./drawing.css";

interface DrawingProps {
  scene: Scene;
  stops: Stop[];
  /** The id of the stop that Tab leads to. */
  entrance: string | undefined;
  emphasis: Emphasis;
  /** The arrows under the pointer or the keyboard's focus, or those of the node there. */
  pointed: Arrow[];
  marks: Marks | undefined;
  products: Products | undefined;
  words: Words;
}

/** The picture, in layers. It handles no events: they are told apart by `data-stop`, `data-arrow` and `data-fold`. */
export function Drawing({ scene, stops, entrance, emphasis, pointed, marks, products, words }: DrawingProps) {
  const { arrows } = scene;
  const { selectedArrows } = emphasis;
  const lit = useMemo(() => [...new Set([...pointed, ...emphasis.lit])], [pointed, emphasis]);
  const frames = useMemo(
    () =>
      scene.shapes
        .filter(({ arrangement }) => arrangement)
        .map((shape) => (
          <g key={shape.key} class="gv-moving" style={moved(shape)}>
            <Frame shape={shape} words={words} />
          </g>
        )),
    [scene, words],
  );
  const arrowLayer = useMemo(
    () =>
      arrows.map((arrow) => (
        <ArrowView key={arrow.key} arrow={arrow} selected={selectedArrows.has(arrow)} scene={scene} words={words} />
      )),
    [arrows, selectedArrows, words],
  );
  // Lines share trunks, so a lit one is drawn again on top.
  const litLayer = useMemo(
    () =>
      lit.map((arrow) => (
        <g key={arrow.key} class={arrowClass(arrow)}>
          <Line {...arrow} />
        </g>
      )),
    [lit],
  );
  const labels = useMemo(
    () => arrows.filter(({ label }) => label).map((arrow) => <LineLabel {...arrow} key={arrow.key} />),
    [arrows],
  );
  const receding = (emphasis.lit.length > 0 && arrows.length > 8 && !scene.lineage) || emphasis.found;
  return (
    <>
      <Decoration>{frames}</Decoration>
      <g class={receding ? "gv-arrows gv-receding" : "gv-arrows"}>{arrowLayer}</g>
      <Decoration>
        <g class="gv-lit">{litLayer}</g>
        <g>{labels}</g>
      </Decoration>
      <g>
        {stops.map((stop) => (
          <NodeView
            key={stop.id}
            {...{ stop, scene, emphasis, marks, products, words }}
            isEntrance={stop.id === entrance}
          />
        ))}
      </g>
    </>
  );
}

function Decoration({ children }: { children: ComponentChildren }) {
  return (
    <g class="gv-decoration" {...{ "aria-hidden": true }}>
      {children}
    </g>
  );
}

function ArrowView({ arrow, selected, scene, words }: { arrow: Arrow; selected: boolean; scene: Scene; words: Words }) {
  const { lineage } = scene;
  const outside = lineage && [arrow.source, arrow.target].some(({ names }) => !names.some((n) => lineage.has(n)));
  const classes = `${arrowClass(arrow)}${outside ? " gv-faint" : ""}`;
  const description = useMemo(() => describeLink(arrow, words), [arrow, words]);
  // Each edit makes a new scene, in which most arrows look as they did.
  return useMemo(
    () => (
      <g
        class={classes}
        data-arrow={arrow.key}
        data-kind={arrow.kind}
        data-selected={selected ? "" : undefined}
        {...asButton(-1, { "aria-pressed": selected })}
      >
        <title>{description}</title>
        <path class="gv-hit" d={arrow.path} />
        <Line {...arrow} />
      </g>
    ),
    [classes, description, selected, arrow.path, arrow.tip.x, arrow.tip.y, arrow.tip.angle],
  );
}

type NodeProps = Pick<DrawingProps, "scene" | "emphasis" | "marks" | "products" | "words"> & {
  stop: Stop;
  isEntrance: boolean;
};

function NodeView({ stop, isEntrance, scene, emphasis, marks, products, words }: NodeProps) {
  const { id, name, nodes, shape, cell, box } = stop;
  const isGroup = shape.unit.counted && !cell;
  const isOpenHead = isGroup && !!shape.arrangement;
  const anyIn = (names: ReadonlySet<string>) => nodes.some((node) => names.has(node.name));
  const selected = isOpenHead ? nodes.every((node) => emphasis.selected.has(node.name)) : anyIn(emphasis.selected);
  const found = emphasis.found && anyIn(emphasis.found);
  const faint = found === false || (scene.lineage && !anyIn(scene.lineage));
  const near = !isOpenHead && anyIn(emphasis.near);
  const state = `${near ? " gv-near" : ""}${found ? " gv-found" : ""}${faint ? " gv-faint" : ""}`;
  const tallies = tally(nodes, marks);
  const product = productOf(shape.unit, products);

  const marked = JSON.stringify(tallies);
  const { flags, description, look } = useMemo(() => {
    const flags = flagsOf(nodes, scene.model);
    const description = describeNodes({ name, nodes, flags, isGroup }, tallies, words);
    const card = [shape.lines, shape.detail, shape.count, shape.growth, shape.flags, isGroup, isOpenHead];
    return { flags, description, look: JSON.stringify([name, box, flags, card]) };
  }, [stop, marked, words]);

  // Marks change many times a second and the scene with each edit, but few nodes at once: only those are drawn again.
  return useMemo(() => {
    const toggle = (isOpenHead ? words.fold : words.unfold)(printable(name));
    return (
      <g class="gv-moving" style={{ ...moved(box), ...productStyle(product), "--growth": shape.growth }}>
        <g
          class={`gv-node${flagClasses(flags)}${product ? " gv-coloured" : ""}${state}`}
          data-stop={id}
          data-resource={isOpenHead ? undefined : name}
          data-group={isGroup ? name : undefined}
          data-selected={selected ? "" : undefined}
          data-tone={isOpenHead ? undefined : tallies[0]?.tone}
          {...asButton(isEntrance ? 0 : -1, { "aria-pressed": selected })}
        >
          <title>{description}</title>
          <rect class="gv-ring" x="-3.5" y="-3.5" width={box.width + 7} height={box.height + 7} rx="9" />
          {cell ? (
            <Instance cell={cell} flags={ownFlags(flags, shape.flags)} mark={tallies[0]} />
          ) : (
            <Card shape={shape} tallies={tallies} product={product} />
          )}
        </g>
        {isGroup && (
          <g class="gv-fold" data-fold={id} {...asButton(-1, { "aria-expanded": isOpenHead })}>
            <title>{toggle}</title>
            <rect x="2" y="2" width={FOLD_WIDTH - 4} height={box.height - 4} rx="5" />
            <path d={isOpenHead ? "M9 11.5l4 4 4-4" : "M11.5 9l4 4-4 4"} />
          </g>
        )}
      </g>
    );
  }, [look, description, isEntrance, selected, state, marked, product, words]);
}
