// Turns the mouse, touches and keys on the board into cells.
import type { Point } from '../../module/calls.js';
import type { Mode } from '../modes/mode.js';
import { store } from '../state/store.js';
import { WHOLE } from '../state/work.js';
import { button, element } from '../ui/dom.js';
import { colorName, placeName } from '../ui/words.js';
import { boardView } from './board-view.js';
import { between, distance } from './geometry.js';
import { type Gestures, watchGestures } from './gestures.js';
import { bounded, type Pane } from './pane.js';
import { photoPane } from './photo-view.js';
import { bringIntoView } from './stage.js';

const ARROWS: Record<string, [rows: number, cols: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const ZOOMS: Record<string, number | undefined> = { '+': 1.5, '=': 1.5, '-': 1 / 1.5 };
const SAMPLES_PER_CELL = 4;

const board = boardView.element;

/** A quick stroke reports few points, so the cells between them are filled in. */
function cellsAlong(from: Point, to: Point): number[] {
  const steps = Math.max(1, Math.ceil(distance(from, to) * SAMPLES_PER_CELL));
  const cells = Array.from({ length: steps + 1 }, (_, i) => boardView.geometry.cellAt(between(from, to, i / steps)));
  return [...new Set(cells)].filter((cell) => cell !== undefined);
}

function lookingIn(pane: Pane): Gestures {
  return {
    tap: () => undefined,
    startStroke: () => undefined,
    look: (from, to, factor) => store.preview({ zoom: pane.zoomAfter(from, to, factor) }),
    endLook: () => store.amend({}),
  };
}

function watchPointer(mode: () => Mode): void {
  const { pane } = boardView;
  watchGestures(photoPane.element, lookingIn(photoPane));
  watchGestures(board, {
    ...lookingIn(pane),
    tap(at) {
      const cell = boardView.geometry.cellAt(pane.pointAt(at));
      if (cell !== undefined) mode().tap(cell);
    },
    startStroke(isSwipe) {
      const { stroke } = mode();
      if (isSwipe || !stroke) return undefined;
      return { extend: (from, to) => stroke.extend(cellsAlong(pane.pointAt(from), pane.pointAt(to))), end: stroke.end };
    },
  });
  button('show-all', () => store.amend({ zoom: WHOLE }));
}

function watchKeys(mode: () => Mode): void {
  let place = { row: 0, col: 0 };
  const moveCursor = ([down, right]: [number, number] = [0, 0]) => {
    const { rows, cols } = boardView.geometry;
    const within = (value: number, count: number) => Math.max(0, Math.min(value, count - 1));
    place = { row: within(place.row + down, rows), col: within(place.col + right, cols) };
    const cell = place.row * cols + place.col;
    const color = boardView.colors[cell] ?? null;
    boardView.showCursor(cell);
    element('cursor-words').textContent = `${placeName(place)}: ${color === null ? 'wall' : colorName(color)}`;
    return cell;
  };
  board.addEventListener('focus', () => moveCursor());
  board.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, factor] = [ARROWS[event.key], ZOOMS[event.key]];
    const { zoom } = store.work;
    if (event.key === ' ' || event.key === 'Enter') mode().tap(moveCursor());
    else if (mode().press(event.key, moveCursor())) moveCursor();
    else if (arrow) bringIntoView(moveCursor(boardView.geometry.turned(arrow)));
    else if (factor) store.amend({ zoom: bounded({ ...zoom, scale: zoom.scale * factor }) });
    else return;
    event.preventDefault();
  });
}

export function watchBoard(mode: () => Mode): void {
  watchPointer(mode);
  watchKeys(mode);
}
