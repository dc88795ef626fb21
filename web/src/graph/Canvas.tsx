import type { RefObject } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useSession } from "../state/context";
import { IconButton } from "../ui/IconButton";
import { Drawing } from "./Drawing";
import type { Emphasis } from "./emphasis";
import { useSize } from "./hooks";
import type { Point } from "./layout/geometry";
import type { Arrow, Scene } from "./layout/scene";
import type { Marks } from "./marks";
import type { Words } from "./messages";
import type { Unit } from "./model";
import { namesOf, nextStop, type Stop, stopsOf, touches } from "./stops";
import { Viewport } from "./viewport";

const ZOOM_STEP = 1.4;
const PAN_STEP = 80;
/** With more to move than this, transitions would stutter. */
const MAX_ANIMATED = 260;

const DIRECTIONS = new Map<string, Point>([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

const ICONS = {
  zoomIn: "M8 3.5v9M3.5 8h9",
  zoomOut: "M3.5 8h9",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
};

export interface Actions {
  selectNodes(names: string[]): void;
  selectEdges(edges: number[]): void;
  toggle(unit: Unit): void;
  toggleFocus(names: string[]): void;
  startSearch(): void;
  /** Undoes the selection, or else the search or the focus. False if there was none. */
  dismiss(): boolean;
}

interface CanvasProps {
  scene: Scene;
  /** When this changes, the picture is fitted anew. */
  subject: string;
  emphasis: Emphasis;
  marks: Marks | undefined;
  words: Words;
  actions: Actions;
  /** Filled in for the parent, which reveals things. */
  viewport: RefObject<Viewport | null>;
}

/** The drawing with its pointer and keyboard handling. */
export function Canvas({ scene, subject, emphasis, marks, words, actions, viewport }: CanvasProps) {
  const { embedded } = useSession();
  const frame = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const content = useRef<SVGGElement>(null);
  const keysId = useId();
  const size = useSize(frame);
  const stops = useMemo(() => stopsOf(scene), [scene]);
  const animated = stops.length + scene.arrows.length <= MAX_ANIMATED;
  /** The last stop that had the focus. Its arrows are those that E steps through. */
  const [cursor, setCursor] = useState<string>();
  const [pointedAt, setPointedAt] = useState<string>();
  const [wheelHint, setWheelHint] = useState(false);

  const shown = useRef(subject);
  useLayoutEffect(() => {
    if (!svg.current || !content.current) return;
    viewport.current ??= new Viewport(svg.current, content.current, () => embedded.peek());
    viewport.current.update(scene.bounds, { afresh: shown.current !== subject, animated, size });
    shown.current = subject;
  }, [scene, subject, size]);

  const stopWith = (id: string | undefined) => stops.find((stop) => stop.id === id);
  const arrowsOf = (stop: Stop | undefined) => {
    const names = new Set(stop && namesOf(stop));
    return stop ? scene.arrows.filter((arrow) => touches(arrow, names)) : [];
  };
  const pointed = useMemo(
    () => [...arrowsOf(stopWith(pointedAt)), ...scene.arrows.filter(({ key }) => key === pointedAt)],
    [scene, pointedAt],
  );

  function targetOf({ target }: Event): { stop?: Stop; arrow?: Arrow; onFold: boolean } {
    const data = (target as Element).closest<SVGElement>("[data-stop], [data-arrow], [data-fold]")?.dataset ?? {};
    const arrow = scene.arrows.find(({ key }) => key === data.arrow);
    return { stop: stopWith(data.stop ?? data.fold), arrow, onFold: data.fold !== undefined };
  }

  function point(event: Event) {
    const { stop, arrow } = targetOf(event);
    setPointedAt(stop?.id ?? arrow?.key);
  }

  function activate(event: Event) {
    const { stop, arrow, onFold } = targetOf(event);
    if (arrow) actions.selectEdges(arrow.edges);
    else if (stop && onFold) actions.toggle(stop.shape.unit);
    else actions.selectNodes(stop ? namesOf(stop) : []);
  }

  function goTo(to: Stop | Arrow | undefined) {
    if (!to) return;
    const selector = "id" in to ? `[data-stop="${to.id}"]` : `[data-arrow="${CSS.escape(to.key)}"]`;
    svg.current?.querySelector<SVGElement>(selector)?.focus({ preventScroll: true });
    if ("id" in to) viewport.current?.reveal(to.box, true);
    else viewport.current?.reveal(to.bounds);
  }

  /** False if the key is not ours. */
  function press(event: KeyboardEvent): boolean {
    const { stop, arrow, onFold } = targetOf(event);
    const here = stop ?? stopWith(cursor);
    const direction = DIRECTIONS.get(event.key);
    if (direction) {
      if (event.shiftKey) viewport.current?.panBy(-direction.x * PAN_STEP, -direction.y * PAN_STEP);
      else if (!arrow) goTo(here ? nextStop(stops, here.box, direction) : stops[0]);
      else {
        // From an arrow, up or left leads to its source, and down or right to its target.
        const { unit, cell } = direction.x + direction.y < 0 ? arrow.source : arrow.target;
        goTo(stops.find((other) => other.shape.unit === unit && other.cell === cell));
      }
      return true;
    }
    const key = event.key.toLowerCase();
    if (key === "escape") return actions.dismiss();
    if (key === " " && stop?.shape.unit.counted && !onFold) {
      goTo(stopWith(`${stop.shape.key}`));
      actions.toggle(stop.shape.unit);
    } else if (key === " " || key === "enter") activate(event);
    else if (key === "e") {
      const own = arrowsOf(here);
      const index = arrow ? own.indexOf(arrow) : -1;
      goTo(own.at(event.shiftKey ? Math.max(index, 0) - 1 : (index + 1) % own.length));
    } else if (key === "n") {
      const index = here ? stops.indexOf(here) : -1;
      goTo(stops.at(event.shiftKey ? Math.max(index, 0) - 1 : (index + 1) % stops.length));
    } else if (key === "home" || key === "end") goTo(stops.at(key === "home" ? 0 : -1));
    else if (key === "f") actions.toggleFocus(here ? namesOf(here) : []);
    else if (key === "/") actions.startSearch();
    else if (key === "+" || key === "=") viewport.current?.zoomBy(ZOOM_STEP);
    else if (key === "-") viewport.current?.zoomBy(1 / ZOOM_STEP);
    else if (key === "0") viewport.current?.fit();
    else return false;
    return true;
  }

  const entrance = stopWith(cursor) ?? stops[0];
  return (
    <div class="gv-canvas" ref={frame}>
      <svg
        ref={svg}
        class={`gv-svg${embedded.value ? " gv-guest" : ""}${animated ? " gv-animated" : ""}`}
        role="application"
        aria-label={words.graph}
        aria-describedby={keysId}
        tabindex={-1}
        onClick={activate}
        onDblClick={(event) => {
          const { stop, onFold } = targetOf(event);
          if (stop?.shape.unit.counted && !stop.cell && !onFold) actions.toggle(stop.shape.unit);
        }}
        onKeyDown={(event) => {
          if (!event.ctrlKey && !event.metaKey && !event.altKey && press(event)) event.preventDefault();
        }}
        onFocusIn={(event) => {
          const { stop } = targetOf(event);
          if (stop) setCursor(stop.id);
          if (!(event.target as Element).matches(":focus-visible")) return;
          point(event);
          if (stop) viewport.current?.reveal(stop.box);
        }}
        onFocusOut={() => setPointedAt(undefined)}
        onPointerOver={point}
        onPointerLeave={() => setPointedAt(undefined)}
        onWheel={(event) => setWheelHint(embedded.peek() && !event.ctrlKey && !event.metaKey)}
      >
        <g ref={content} class="gv-content">
          <Drawing
            key={scene.generation}
            {...{ scene, stops, emphasis, pointed, marks, words }}
            entrance={entrance?.id}
          />
        </g>
      </svg>
      <p class="gv-hint gv-keys" id={keysId}>
        {words.keys}
      </p>
      {wheelHint && (
        <p class="gv-hint gv-passing" onAnimationEnd={() => setWheelHint(false)}>
          {words.wheelHint}
        </p>
      )}
    </div>
  );
}

export function ZoomButtons({ viewport, words }: Pick<CanvasProps, "viewport" | "words">) {
  return (
    <div class="gv-zoom">
      <IconButton path={ICONS.zoomOut} label={words.zoomOut} onClick={() => viewport.current?.zoomBy(1 / ZOOM_STEP)} />
      <IconButton path={ICONS.zoomIn} label={words.zoomIn} onClick={() => viewport.current?.zoomBy(ZOOM_STEP)} />
      <IconButton path={ICONS.fit} label={words.fit} onClick={() => viewport.current?.fit()} />
    </div>
  );
}
