// The board on the screen. It turns the mouse, touches and keys into cells.
import { type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Point } from '../../module/calls.js';
import { cellOf, placeOf } from '../model/puzzle.js';
import { say } from '../words/say.js';
import { Drawing, frameOf } from './drawing.js';
import { between, distance } from './geometry.js';
import type { Stroke } from './gestures.js';
import { Pane } from './pane.js';
import type { Scene } from './scene.js';
import { bounded, showing, WHOLE, type Zoom } from './zoom.js';

interface Props {
  scene: Scene;
  /** If it is shared with another pane. */
  zoom?: Signal<Zoom>;
  /** The cell that the last move was made on. */
  flowsFrom?: number;
  onTap?: (cell: number) => void;
  /** Takes drags. It is told of all the cells so far, and at the end whether to keep them. */
  onStroke?: (cells: number[], isKept?: boolean) => void;
  /** A board that has this has a cursor. It is told of any key, and returns whether that meant something. */
  onKey?: (key: string, cell: number) => boolean;
}

const ARROWS: Record<string, Point | undefined> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ZOOMS: Record<string, number | undefined> = { '+': 1.5, '=': 1.5, '-': 1 / 1.5 };
const SAMPLES_PER_CELL = 4;
/** In cells: a smaller board is not drawn larger. */
const LEAST_FRAME = 4;

export function Board({ scene, zoom: shared, flowsFrom, onTap, onStroke, onKey }: Props) {
  const t = say();
  const { geometry, colors, paints, record } = scene;
  const own = useSignal(WHOLE);
  const zoom = shared ?? own;
  const frame = frameOf(geometry, LEAST_FRAME);
  const [wanted, setCursor] = useState(0);
  const cursor = Math.min(wanted, colors.length - 1);
  const show = (cell: number) => (zoom.value = showing(zoom.value, frame, geometry.center(cell)));
  const marked = scene.marks[0]?.cell;
  useLayoutEffect(() => {
    if (marked !== undefined) show(marked);
  }, [marked]);

  const tap = (at: Point) => {
    const cell = geometry.cellAt(at);
    if (cell !== undefined) onTap?.(cell);
  };

  // On a zoomed board a finger always pans.
  const startStroke = (isTouch: boolean): Stroke | undefined => {
    if (!onStroke || (isTouch && zoom.value.scale > 1)) return undefined;
    const cells = new Set<number>();
    const extend = (from: Point, to: Point) => {
      // A quick stroke reports few points, so the cells between them are filled in.
      const steps = Math.max(1, Math.ceil(distance(from, to) * SAMPLES_PER_CELL));
      const along = Array.from({ length: steps + 1 }, (_, i) => geometry.cellAt(between(from, to, i / steps)));
      for (const cell of along) if (cell !== undefined) cells.add(cell);
      onStroke([...cells]);
    };
    return { extend, end: (isKept) => onStroke([...cells], isKept) };
  };

  const moveCursor = ([down, right]: Point) => {
    const { row, col } = placeOf(geometry, cursor);
    const within = (value: number, count: number) => Math.max(0, Math.min(value, count - 1));
    const cell = cellOf(geometry, { row: within(row + down, geometry.rows), col: within(col + right, geometry.cols) });
    setCursor(cell);
    show(cell);
  };

  const press = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, factor] = [ARROWS[event.key], ZOOMS[event.key]];
    if (event.key === ' ' || event.key === 'Enter') onTap?.(cursor);
    else if (arrow && onKey) moveCursor(geometry.turned(arrow));
    else if (factor) zoom.value = bounded({ ...zoom.value, scale: zoom.value.scale * factor });
    else if (!onKey?.(event.key, cursor)) return;
    event.preventDefault();
  };

  const [row, col] = geometry.turned([Math.floor(cursor / geometry.cols), cursor % geometry.cols]);
  const label = t.board.label(...geometry.turned([geometry.rows, geometry.cols]), t.tilings[record.tiling ?? 'square']);
  const color = colors[cursor];
  return (
    <div class="board">
      <Pane frame={frame} zoom={zoom} onTap={tap} onStroke={startStroke}
        attributes={{ role: 'application', tabindex: 0, 'aria-label': label, 'aria-description': t.board.keys, onKeyDown: press }}>
        <Drawing scene={scene} flowsFrom={flowsFrom} cursor={onKey && cursor} />
      </Pane>
      {zoom.value.scale > 1 && <button class="show-all" onClick={() => (zoom.value = WHOLE)}>{t.board.showAll}</button>}
      {onKey && <p class="unseen cursor-words" aria-live="polite">{t.board.cell(t.place({ row, col }), color == null ? t.wall : paints(color).name)}</p>}
    </div>
  );
}
