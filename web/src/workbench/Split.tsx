import { type ComponentChildren, Fragment } from "preact";
import { useRef, useState } from "preact/hooks";
import { useMessages } from "../i18n/messages";
import { messages } from "./messages";

export interface SplitPart {
  key: string;
  label: string;
  /** Its share of the room. */
  weight: number;
  /** A CSS length that it has instead, until the user resizes it. */
  length?: string;
  /** Has most of the room for a while. Sizes that the user set come back afterwards. */
  enlarged?: boolean;
  /** Takes only the room that its content asks for. */
  collapsed?: boolean;
  /** Stays mounted, so it keeps its state. */
  hidden?: boolean;
  content: ComponentChildren;
}

const SMALLEST_PX = { row: 160, column: 64 };
const KEY_STEP_PX = 32;
const ENLARGED = "70%";

/** Parts side by side or stacked, with a separator to drag between each two. */
export function Split({ direction, parts }: { direction: "row" | "column"; parts: SplitPart[] }) {
  const text = useMessages(messages);
  const usual = useState<Record<string, number>>({});
  const whileEnlarged = useState<Record<string, number>>({});
  const [weights, setWeights] = parts.some((part) => part.enlarged) ? whileEnlarged : usual;
  const elements = useRef(new Map<string, HTMLElement | null>()).current;
  const open = parts.filter((part) => !part.hidden && !part.collapsed);
  const weightOf = (part: SplitPart) => weights[part.key] ?? part.weight;
  const sizeOf = (part: SplitPart) =>
    elements.get(part.key)?.[direction === "row" ? "offsetWidth" : "offsetHeight"] ?? 0;

  function beginResize(before: SplitPart, after: SplitPart) {
    const [start, room, weight] = [sizeOf(before), sizeOf(before) + sizeOf(after), weightOf(before) + weightOf(after)];
    const smallest = Math.min(SMALLEST_PX[direction], room / 2);
    return (distance: number) => {
      const share = Math.max(smallest, Math.min(room - smallest, start + distance)) / room;
      setWeights((old) => ({ ...old, [before.key]: weight * share, [after.key]: weight * (1 - share) }));
    };
  }

  function flexOf(part: SplitPart): string {
    if (part.collapsed) return "none";
    const length = part.enlarged ? ENLARGED : part.length;
    if (length && open.length > 1 && !(part.key in weights)) return `0 0 ${length}`;
    return `${weightOf(part)} 1 0px`;
  }

  return (
    <div class={`wb-split wb-${direction}`}>
      {parts.map((part) => {
        const before = open[open.indexOf(part) - 1];
        return (
          <Fragment key={part.key}>
            {before && (
              <Separator
                direction={direction}
                label={text.resize(direction === "row" ? before.label : part.label)}
                share={weightOf(before) / (weightOf(before) + weightOf(part))}
                beginResize={() => beginResize(before, part)}
                reset={() => setWeights({})}
              />
            )}
            <div
              class="wb-part"
              hidden={part.hidden}
              style={{ flex: flexOf(part) }}
              data-fits={flexOf(part).endsWith("auto") || undefined}
              ref={(element) => void elements.set(part.key, element)}
            >
              {part.content}
            </div>
          </Fragment>
        );
      })}
    </div>
  );
}

interface SeparatorProps {
  direction: "row" | "column";
  label: string;
  share: number;
  /** Gives a function that moves the separator some pixels from where it is now. */
  beginResize(): (distance: number) => void;
  reset(): void;
}

function Separator({ direction, label, share, beginResize, reset }: SeparatorProps) {
  const drag = useRef<((event: PointerEvent) => void) | undefined>(undefined);
  const axis = direction === "row" ? "clientX" : "clientY";
  const [back, forward] = direction === "row" ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
  const steps: Record<string, number> = {
    [back]: -KEY_STEP_PX,
    [forward]: KEY_STEP_PX,
    Home: -Infinity,
    End: Infinity,
  };
  return (
    <hr
      class="wb-separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={direction === "row" ? "vertical" : "horizontal"}
      aria-valuenow={Math.round(share * 100)}
      onPointerDown={(start) => {
        if (start.button !== 0) return;
        start.preventDefault();
        start.currentTarget.setPointerCapture(start.pointerId);
        const move = beginResize();
        drag.current = (event) => move(event[axis] - start[axis]);
      }}
      onPointerMove={(event) => drag.current?.(event)}
      onLostPointerCapture={() => {
        drag.current = undefined;
      }}
      onDblClick={reset}
      onKeyDown={(event) => {
        const step = steps[event.key];
        if (step) beginResize()(step);
        else if (event.key === "Enter") reset();
        else return;
        event.preventDefault();
      }}
    />
  );
}
