import type { Box, Point } from '../../module/calls.js';
import { WHOLE, type Zoom } from '../state/work.js';
import { byId } from '../ui/dom.js';

const MOST_SCALE = 16;

/** A zoomed view may go a little past the edge, to bring a corner out from under a button or a thumb. */
export function bounded({ scale: wanted, x, y }: Zoom): Zoom {
  const scale = Math.max(1, Math.min(wanted, MOST_SCALE));
  const margin = 0.5 / scale ** 2;
  const within = (part: number) => Math.max(margin, Math.min(part, 1 - margin));
  return { scale, x: within(x), y: within(y) };
}

/** A drawing that can be zoomed and panned while the page stays still. */
export class Pane {
  readonly element: SVGSVGElement;
  #frame: Box = { x: 0, y: 0, width: 1, height: 1 };
  #zoom = WHOLE;

  constructor(id: string) {
    this.element = byId(id, SVGSVGElement);
  }

  /** `frame` is the whole drawing, in its own units. */
  show(frame: Box, zoom: Zoom): void {
    this.#frame = frame;
    this.#zoom = zoom;
    const [width, height] = [frame.width / zoom.scale, frame.height / zoom.scale];
    const view = [frame.x + zoom.x * frame.width - width / 2, frame.y + zoom.y * frame.height - height / 2, width, height].join(' ');
    if (this.element.getAttribute('viewBox') !== view) this.element.setAttribute('viewBox', view);
    this.element.style.setProperty('--scale', String(Math.round(zoom.scale)));
  }

  /** From the screen's pixels to the drawing's units. */
  pointAt([left, top]: Point): Point {
    const { x, y } = new DOMPoint(left, top).matrixTransform(this.element.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** As `Gestures.look` asks. */
  zoomAfter(from: Point, to: Point, factor: number): Zoom {
    const old = this.#zoom;
    const { scale } = bounded({ ...old, scale: old.scale * factor });
    const [held, reached] = [this.#partsOf(this.pointAt(from)), this.#partsOf(this.pointAt(to))];
    const middle = (axis: 'x' | 'y') => held[axis] - ((reached[axis] - old[axis]) * old.scale) / scale;
    return bounded({ scale, x: middle('x'), y: middle('y') });
  }

  /** Nothing if the point is in view. */
  zoomToShow(point: Point): Zoom | undefined {
    const { scale, x, y } = this.#zoom;
    const parts = this.#partsOf(point);
    return Math.max(Math.abs(parts.x - x), Math.abs(parts.y - y)) * scale > 0.5 ? bounded({ scale, ...parts }) : undefined;
  }

  #partsOf([left, top]: Point): { x: number; y: number } {
    const { x, y, width, height } = this.#frame;
    return { x: (left - x) / width, y: (top - y) / height };
  }
}
