// Tells taps and strokes from looking around. Nothing counts until the finger lifts, and a second finger
// anywhere on the screen makes it all a look.
import type { Point } from '../../module/calls.js';
import { between, distance } from './geometry.js';

export interface Stroke {
  extend(from: Point, to: Point): void;
  end(isKept: boolean): void;
}

/** Points are the screen's. */
export interface Gestures {
  tap(at: Point): void;
  /** Without a stroke, the drag is a look. */
  startStroke(isTouch: boolean): Stroke | undefined;
  /** What was at `from` is to be at `to`, and `factor` times as large. */
  look(from: Point, to: Point, factor: number): void;
}

const TOUCH_SLACK = 10;
const MOUSE_SLACK = 4;
const WHEEL_PIXELS_TO_DOUBLE = 250;

const pointOf = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];

export function watchGestures(surface: SVGSVGElement, gestures: Gestures, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  /** Set for as long as it may be a tap. */
  let press: PointerEvent | undefined;
  let stroke: Stroke | undefined;

  const endStroke = (isKept: boolean) => {
    const ending = stroke;
    press = stroke = undefined;
    ending?.end(isKept);
  };

  document.addEventListener('pointerdown', () => endStroke(false), { capture: true, signal });
  surface.addEventListener('pointerdown', (event) => {
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    if (pointers.size === 1 && event.isPrimary && event.button === 0) press = event;
  });

  surface.addEventListener('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) return;
    if (press) {
      const isTouch = press.pointerType === 'touch';
      if (distance(from, to) < (isTouch ? TOUCH_SLACK : MOUSE_SLACK)) return;
      stroke = gestures.startStroke(isTouch);
      press = undefined;
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, to);
    if (stroke) stroke.extend(from, to);
    else if (!other) gestures.look(from, to, 1);
    else gestures.look(between(from, other, 0.5), between(to, other, 0.5), (1 + distance(to, other)) / (1 + distance(from, other)));
  });

  const lift = (event: PointerEvent) => {
    if (!pointers.delete(event.pointerId) || (press && event.type === 'pointerup')) return;
    endStroke(event.type === 'pointerup');
  };
  surface.addEventListener('pointerup', lift);
  surface.addEventListener('pointercancel', lift);

  // Not on `pointerup`: the click would then press whatever the tap had brought under the finger.
  surface.addEventListener('click', () => {
    if (press) gestures.tap(pointOf(press));
    press = undefined;
  });
  surface.addEventListener('contextmenu', (event) => event.preventDefault());

  const turnWheel = (event: WheelEvent) => {
    event.preventDefault();
    // A touchpad's pinch comes as small turns with Ctrl held.
    const turn = Math.max(-100, Math.min(100, event.deltaY * (event.ctrlKey ? 4 : 1)));
    gestures.look(pointOf(event), pointOf(event), 2 ** (-turn / WHEEL_PIXELS_TO_DOUBLE));
  };
  surface.addEventListener('wheel', turnWheel, { passive: false });
}
