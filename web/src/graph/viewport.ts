import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { clamp } from "./collections";
import { DETAIL_SIZE } from "./layout/figure";
import { type Box, centre, type Size } from "./layout/geometry";

const MARGIN = 12;
const SCALES: [number, number] = [0.01, 4];
/** A small picture is enlarged this far, in the page's usual type size. */
const LARGEST_FIT = 1.5;
const BASE_FONT_SIZE = 14;
const SIDES = ["x", "y", "width", "height"] as const;
/** How far a picture's bounds may change, in its own units, before it is fitted again. */
const SLACK = 32;

/** A picture to show. */
export interface Subject {
  /** When this changes it is another picture, which is fitted in any case. */
  id: string;
  bounds: Box;
  animated: boolean;
  /** The size of the text that must stay readable, in the picture's units. */
  smallestText: number;
}

const fontSizeOf = (element: Element) => Number.parseFloat(getComputedStyle(element).fontSize) || BASE_FONT_SIZE;

/** In pixels: 10 in the usual type and 12 in Large type, with a little to spare for rounding. */
const readableSize = (fontSize: number) => 10.05 + Math.max(0, fontSize - BASE_FONT_SIZE) / 2;

/** Types may be a little smaller than names, except in Large type. Below this, names take their place. */
const smallestDetail = (fontSize: number) => 9 + Math.max(0, fontSize - BASE_FONT_SIZE) * 0.76;

/** How much of a picture an element can show with its text readable, in the picture's units. */
export function readableArea(element: Element, { width, height }: Size, smallestText: number): Size {
  const scale = readableSize(fontSizeOf(element)) / smallestText;
  return { width: (width - 2 * MARGIN) / scale, height: (height - 2 * MARGIN) / scale };
}

/** Pan and zoom. The picture is kept fitted until the user moves it, and from then on is left alone. */
export class Viewport {
  readonly #svg: SVGSVGElement;
  readonly #zoom = zoom<SVGSVGElement, unknown>();
  #subject: Subject | undefined;
  #fitted = true;
  #fittedTo: Size & { bounds?: Box; more?: string } = { width: 0, height: 0 };
  #glide = false;
  /** Kept from the last update, because measuring just after an edit would lay out the picture twice. */
  #size: Size = { width: 0, height: 0 };
  #fontSize = BASE_FONT_SIZE;

  /** `isGuest`: the plain wheel and one finger belong to the page around us. */
  constructor(svg: SVGSVGElement, content: SVGGElement, isGuest: () => boolean) {
    this.#svg = svg;
    this.#zoom
      .scaleExtent(SCALES)
      .extent(() => {
        const { width, height } = this.#size;
        return [
          [0, 0],
          [width, height],
        ];
      })
      .clickDistance(4)
      // d3 multiplies a pinch by ten, and takes Ctrl with a mouse wheel for one.
      .wheelDelta(({ deltaY, deltaMode, ctrlKey }: WheelEvent) =>
        clamp(-deltaY * (deltaMode ? 0.05 : 0.002) * (ctrlKey ? 10 : 1), -0.35, 0.35),
      )
      .filter((event: MouseEvent | TouchEvent) => {
        if ("touches" in event) return !isGuest() || event.touches.length > 1;
        if (event.type === "wheel") return !isGuest() || event.ctrlKey || event.metaKey;
        return event.button === 0 && !event.ctrlKey;
      })
      .on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        if (sourceEvent) this.#fitted = false;
        content.classList.toggle("gv-glide", this.#glide);
        content.classList.toggle("gv-far", k * DETAIL_SIZE < smallestDetail(this.#fontSize));
        this.#showOverflow();
        content.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      });
    select(svg).call(this.#zoom).on("dblclick.zoom", null);
  }

  /** Call when the picture or the pane has changed. */
  update(subject: Subject, size: Size): void {
    const afresh = this.#subject?.id !== subject.id;
    const fontSize = this.#fontSize;
    if (afresh || size !== this.#size) this.#fontSize = fontSizeOf(this.#svg);
    this.#subject = subject;
    this.#size = afresh ? { width: this.#svg.clientWidth, height: this.#svg.clientHeight } : size;
    this.#showOverflow();
    if (!afresh && !this.#fitted) return;
    // The pane gets a little shorter whenever typing brings up a problem. That alone should move nothing.
    const { bounds } = subject;
    const { width, height } = this.#size;
    const samePane = !afresh && width === this.#fittedTo.width && fontSize === this.#fontSize;
    // Nor should a name that grows a little, since a new scale has all of the picture painted again.
    const fitted = this.#fittedTo.bounds;
    const isAlike = fitted && SIDES.every((side) => Math.abs(bounds[side] - fitted[side]) <= SLACK);
    if (
      samePane &&
      isAlike &&
      this.#svg.dataset.more === this.#fittedTo.more &&
      Math.abs(height - this.#fittedTo.height) < height / 3
    )
      return;
    this.fit(subject.animated && samePane);
  }

  /** Shows all of the picture if its text is then readable, and otherwise its top. */
  fit(glide = true): void {
    const { width, height } = this.#size;
    const bounds = this.#subject?.bounds;
    if (!bounds || width === 0 || height === 0) return;
    const whole = Math.min((width - 2 * MARGIN) / (bounds.width || 1), (height - 2 * MARGIN) / (bounds.height || 1));
    const scale = clamp(whole, this.#readableScale(), (LARGEST_FIT * this.#fontSize) / BASE_FONT_SIZE);
    const shown = bounds.height * scale > height ? (height - 2 * MARGIN) / scale : bounds.height;
    this.#centreOn({ ...bounds, height: shown }, scale, glide);
    this.#fitted = true;
    this.#fittedTo = { width, height, bounds, more: this.#svg.dataset.more };
  }

  /** Puts the keyboard's focus on something in the picture, without the browser's scrolling. */
  focus(selector: string): void {
    this.#svg.querySelector<SVGElement>(selector)?.focus({ preventScroll: true });
  }

  zoomBy(factor: number): void {
    this.#fitted = false;
    this.#move(true, () => this.#zoom.scaleBy(select(this.#svg), factor));
  }

  /** In pixels of the screen. */
  panBy(x: number, y: number): void {
    const now = zoomTransform(this.#svg);
    this.#fitted = false;
    this.#set(now.translate(x / now.k, y / now.k), true);
  }

  /** Pans no further than it must to show the box. With `toRead`, also zooms in until its text is readable. */
  reveal(box: Box, toRead = false): void {
    const { width, height } = this.#size;
    if (width === 0 || height === 0) return;
    const now = zoomTransform(this.#svg);
    if (toRead && now.k < this.#readableScale() * 0.99) {
      this.#fitted = false;
      this.#centreOn(box, this.#fontSize / BASE_FONT_SIZE, true);
      return;
    }
    const shift = (start: number, length: number, room: number) => {
      if (start > -1 && start + length < room + 1) return 0;
      // Something too large to show is moved until it fills the view.
      const last = room - MARGIN - length;
      return clamp(start, Math.min(MARGIN, last), Math.max(MARGIN, last)) - start;
    };
    const x = shift(now.applyX(box.x), box.width * now.k, width);
    const y = shift(now.applyY(box.y), box.height * now.k, height);
    if (x || y) this.panBy(x, y);
  }

  #readableScale(): number {
    return readableSize(this.#fontSize) / (this.#subject?.smallestText ?? 1);
  }

  /** Marks the sides beyond which the picture goes on. */
  #showOverflow(): void {
    const bounds = this.#subject?.bounds;
    if (!bounds) return;
    const now = zoomTransform(this.#svg);
    const sides = {
      left: now.applyX(bounds.x) < -2,
      top: now.applyY(bounds.y) < -2,
      right: now.applyX(bounds.x + bounds.width) > this.#size.width + 2,
      bottom: now.applyY(bounds.y + bounds.height) > this.#size.height + 2,
    };
    const more = Object.entries(sides)
      .flatMap(([side, isCut]) => (isCut ? side : []))
      .join(" ");
    if (this.#svg.dataset.more !== more) this.#svg.dataset.more = more;
  }

  #centreOn(box: Box, scale: number, glide: boolean): void {
    const { width, height } = this.#size;
    const { x, y } = centre(box);
    this.#set(zoomIdentity.translate(width / 2 - x * scale, height / 2 - y * scale).scale(scale), glide);
  }

  #set(transform: ZoomTransform, glide: boolean): void {
    this.#move(glide, () => this.#zoom.transform(select(this.#svg), transform));
  }

  #move(glide: boolean, move: () => void): void {
    this.#glide = glide;
    move();
    this.#glide = false;
  }
}
