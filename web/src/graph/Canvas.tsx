import type { RefObject } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Drawing } from "./Drawing";
import type { Emphasis } from "./emphasis";
import { useMovedFar } from "./hooks";
import { NAME_SIZE } from "./layout/figure";
import type { Arrow, Scene } from "./layout/scene";
import type { Marks } from "./marks";
import type { Words } from "./messages";
import type { Unit } from "./model";
import type { Products } from "./products";
import { DIRECTIONS, Surface } from "./Surface";
import { namesOf, nextStop, type Stop, stopsOf, touches } from "./stops";
import type { Viewport } from "./viewport";

/** With more to move than this, transitions would stutter. */
const MAX_ANIMATED = 260;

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
  products: Products | undefined;
  words: Words;
  actions: Actions;
  /** Filled in for the parent, which reveals things. */
  viewport: RefObject<Viewport | null>;
}

/** The drawing with its pointer and keyboard handling. */
export function Canvas({ scene, subject, emphasis, marks, products, words, actions, viewport }: CanvasProps) {
  const stops = useMemo(() => stopsOf(scene), [scene]);
  const animated = useMovedFar(scene.shapes, ({ key }) => key) && stops.length + scene.arrows.length <= MAX_ANIMATED;
  /** The last stop that had the focus. Its arrows are those that E steps through. */
  const [cursor, setCursor] = useState<string>();
  const [pointedAt, setPointedAt] = useState<string>();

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
    viewport.current?.focus(selector);
    if ("id" in to) viewport.current?.reveal(to.box, true);
    else viewport.current?.reveal(to.bounds);
  }

  /** False if the key is not ours. */
  function press(event: KeyboardEvent): boolean {
    const { stop, arrow, onFold } = targetOf(event);
    const here = stop ?? stopWith(cursor);
    const direction = DIRECTIONS.get(event.key);
    if (direction) {
      if (!arrow) goTo(here ? nextStop(stops, here.box, direction) : stops[0]);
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
    else return false;
    return true;
  }

  const entrance = stopWith(cursor) ?? stops[0];
  return (
    <Surface
      subject={{ id: subject, bounds: scene.bounds, animated, smallestText: NAME_SIZE }}
      {...{ viewport, words }}
      label={words.graph}
      keys={words.keys}
      onKey={press}
      handlers={{
        onClick: activate,
        onDblClick(event) {
          const { stop, onFold } = targetOf(event);
          if (stop?.shape.unit.counted && !stop.cell && !onFold) actions.toggle(stop.shape.unit);
        },
        onFocusIn(event) {
          const { stop } = targetOf(event);
          if (stop) setCursor(stop.id);
          if (!(event.target as Element).matches(":focus-visible")) return;
          point(event);
          if (stop) viewport.current?.reveal(stop.box);
        },
        onFocusOut: () => setPointedAt(undefined),
        onPointerOver: point,
        onPointerLeave: () => setPointedAt(undefined),
      }}
    >
      <Drawing
        key={scene.generation}
        {...{ scene, stops, emphasis, pointed, marks, products, words }}
        entrance={entrance?.id}
      />
    </Surface>
  );
}
