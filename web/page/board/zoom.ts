import type { Box, Point } from '../../module/calls.js';

/** `x` and `y` are the middle of the view, as parts of the width and of the height. */
export interface Zoom {
  scale: number;
  x: number;
  y: number;
}

export const WHOLE: Zoom = { scale: 1, x: 0.5, y: 0.5 };

const MOST_SCALE = 16;

const partsOf = (frame: Box, [x, y]: Point) => ({ x: (x - frame.x) / frame.width, y: (y - frame.y) / frame.height });

/** A zoomed view may go a little past the edge, to bring a corner out from under a button or a thumb. */
export function bounded({ scale: wanted, x, y }: Zoom): Zoom {
  const scale = Math.max(1, Math.min(wanted, MOST_SCALE));
  const margin = 0.5 / scale ** 2;
  const within = (part: number) => Math.max(margin, Math.min(part, 1 - margin));
  return { scale, x: within(x), y: within(y) };
}

export function viewBoxOf(frame: Box, { scale, x, y }: Zoom): string {
  const [width, height] = [frame.width / scale, frame.height / scale];
  return [frame.x + x * frame.width - width / 2, frame.y + y * frame.height - height / 2, width, height].join(' ');
}

/** What was at `from` is to be at `to`, and `factor` times as large. */
export function moved(old: Zoom, frame: Box, from: Point, to: Point, factor: number): Zoom {
  const { scale } = bounded({ ...old, scale: old.scale * factor });
  const [held, reached] = [partsOf(frame, from), partsOf(frame, to)];
  const middle = (axis: 'x' | 'y') => held[axis] - ((reached[axis] - old[axis]) * old.scale) / scale;
  return bounded({ scale, x: middle('x'), y: middle('y') });
}

/** `zoom` itself if the point is well in view. */
export function showing(zoom: Zoom, frame: Box, point: Point): Zoom {
  const { x, y } = partsOf(frame, point);
  return Math.max(Math.abs(x - zoom.x), Math.abs(y - zoom.y)) * zoom.scale > 0.45 ? bounded({ ...zoom, x, y }) : zoom;
}
