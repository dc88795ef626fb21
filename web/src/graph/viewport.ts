import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { clamp } from "./collections";
import { type Box, centre, type Size } from "./layout/geometry";

const MARGIN = 22;
const SCALES: [number, number] = [0.01, 4];
/** In units of the page's type size: a small graph is enlarged this far, and text is legible from here. */
const LARGEST_FIT = 1.6;
const LEGIBLE = 0.55;
/** Unless asked to, a very long picture is not shrunk beyond this: its beginning is shown instead. */
const SMALLEST_FIT = 0.22;
/** Below this scale names take the place of types. */
const FAR = 0.72;
const BASE_FONT_SIZE = 14;

/** Pan and zoom. The picture is kept fitted until the user moves it, and from then on is left alone. */
export class Viewport {
  readonly #svg: SVGSVGElement;
  readonly #zoom = zoom<SVGSVGElement, unknown>();
  #bounds: Box | undefined;
  #fitted = true;
  #fittedTo = { width: 0, height: 0 };
  #wholeWanted = false;
  #glide = false;
  /** Replaces measuring, which just after an edit would make the browser lay out the picture twice. */
  #knownSize: Size | undefined;

  /** `isGuest`: the plain wheel and one finger belong to the page around us. */
  constructor(svg: SVGSVGElement, content: SVGGElement, isGuest: () => boolean) {
    this.#svg = svg;
    this.#zoom
      .scaleExtent(SCALES)
      .extent(() => {
        const { width, height } = this.#size();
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
        content.classList.toggle("gv-far", k < FAR);
        content.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      });
    select(svg).call(this.#zoom).on("dblclick.zoom", null);
  }

  /** Call when the picture or the pane has changed. `afresh`: it is another picture, so fit it in any case. */
  update(bounds: Box, { afresh, animated, size }: { afresh: boolean; animated: boolean; size: Size }): void {
    this.#knownSize = afresh ? undefined : size;
    this.#follow(bounds, afresh, animated);
    this.#knownSize = undefined;
  }

  #follow(bounds: Box, afresh: boolean, animated: boolean): void {
    const unchanged = bounds.width === this.#bounds?.width && bounds.height === this.#bounds.height;
    this.#bounds = bounds;
    if (afresh) this.#wholeWanted = false;
    else if (!this.#fitted) return;
    // The pane gets a little shorter whenever typing brings up a problem. That alone should move nothing.
    const { width, height } = this.#size();
    const samePane = !afresh && width === this.#fittedTo.width;
    const inSight = zoomTransform(this.#svg).applyY(bounds.y + bounds.height) < height;
    if (samePane && unchanged && inSight && Math.abs(height - this.#fittedTo.height) < height / 3) return;
    this.#fit(animated && samePane);
  }

  fit(): void {
    this.#wholeWanted = true;
    this.#fit(true);
  }

  #fit(glide: boolean): void {
    const { width, height } = this.#size();
    const bounds = this.#bounds;
    if (!bounds || width === 0 || height === 0) return;
    const across = (width - 2 * MARGIN) / (bounds.width || 1);
    const whole = Math.min(across, (height - 2 * MARGIN) / (bounds.height || 1));
    const isLong = !this.#wholeWanted && whole < SMALLEST_FIT && across > LEGIBLE;
    const scale = isLong ? Math.min(across, 1) : clamp(whole, SCALES[0], LARGEST_FIT * this.#typeScale());
    this.#centreOn(isLong ? { ...bounds, height: (height - 2 * MARGIN) / scale } : bounds, scale, glide);
    this.#fitted = true;
    this.#fittedTo = { width, height };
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

  /** Pans no further than it must to show the box. With `toRead`, also zooms in until its text is legible. */
  reveal(box: Box, toRead = false): void {
    const { width, height } = this.#size();
    if (width === 0 || height === 0) return;
    const now = zoomTransform(this.#svg);
    if (toRead && now.k < LEGIBLE * this.#typeScale()) {
      this.#fitted = false;
      this.#centreOn(box, this.#typeScale(), true);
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

  #size() {
    return this.#knownSize ?? { width: this.#svg.clientWidth, height: this.#svg.clientHeight };
  }

  #typeScale(): number {
    return Number.parseFloat(getComputedStyle(this.#svg).fontSize) / BASE_FONT_SIZE || 1;
  }

  #centreOn(box: Box, scale: number, glide: boolean): void {
    const { width, height } = this.#size();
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
