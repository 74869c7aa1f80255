import type { Signal } from '@preact/signals';
import type { ComponentChildren, SVGAttributes } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box, Point } from '../../module/calls.js';
import { type Stroke, watchGestures } from './gestures.js';
import { moved, viewBoxOf, type Zoom } from './zoom.js';

/** Points are in the drawing's own units. */
interface Props {
  /** The whole drawing. */
  frame: Box;
  zoom: Signal<Zoom>;
  onTap?: (at: Point) => void;
  onStroke?: (isTouch: boolean) => Stroke | undefined;
  attributes: SVGAttributes<SVGSVGElement>;
  children: ComponentChildren;
}

/** A drawing that can be zoomed and panned while the page stays still. */
export function Pane(props: Props) {
  const { frame, zoom, attributes, children } = props;
  const element = useRef<SVGSVGElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const surface = element.current;
    if (!surface) return undefined;
    const inDrawing = ([left, top]: Point): Point => {
      const { x, y } = new DOMPoint(left, top).matrixTransform(surface.getScreenCTM()?.inverse());
      return [x, y];
    };
    const startStroke = (isTouch: boolean): Stroke | undefined => {
      const stroke = latest.current.onStroke?.(isTouch);
      return stroke && { ...stroke, extend: (from, to) => stroke.extend(inDrawing(from), inDrawing(to)) };
    };
    const look = (from: Point, to: Point, factor: number) => {
      zoom.value = moved(zoom.value, latest.current.frame, inDrawing(from), inDrawing(to), factor);
    };
    const watching = new AbortController();
    watchGestures(surface, { tap: (at) => latest.current.onTap?.(inDrawing(at)), startStroke, look }, watching.signal);
    return () => watching.abort();
  }, [zoom]);

  return (
    <svg ref={element} class="pane" viewBox={viewBoxOf(frame, zoom.value)} style={{ '--scale': Math.round(zoom.value.scale) }} {...attributes}>
      {children}
    </svg>
  );
}
