// Turns the mouse, touches and keys on the board into cells.
import type { Point } from '../module/calls.js';
import { boardView } from './board-view.js';
import { element } from './dom.js';
import { between, distance } from './geometry.js';
import type { Mode } from './mode.js';
import { colorName, placeName } from './words.js';

const ARROWS: Record<string, [rows: number, cols: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const SAMPLES_PER_CELL = 4;

const board = boardView.element;

/** A quick stroke reports few points, so the cells between them are filled in. */
function cellsAlong(from: Point, to: Point): number[] {
  const steps = Math.max(1, Math.ceil(distance(from, to) * SAMPLES_PER_CELL));
  const cells = Array.from({ length: steps }, (_, i) => boardView.geometry.cellAt(between(from, to, (i + 1) / steps)));
  return [...new Set(cells)].filter((cell) => cell !== undefined);
}

function watchPointer(mode: () => Mode): void {
  let last: Point | undefined;
  board.addEventListener('pointerdown', (event) => {
    if (!mode().stroke || !event.isPrimary || event.button !== 0) return;
    board.setPointerCapture(event.pointerId);
    last = boardView.pointOf(event);
    mode().stroke?.(cellsAlong(last, last), true);
  });
  board.addEventListener('pointermove', (event) => {
    if (!last || !event.isPrimary) return;
    const point = boardView.pointOf(event);
    mode().stroke?.(cellsAlong(last, point), false);
    last = point;
  });
  board.addEventListener('lostpointercapture', () => (last = undefined));
  board.addEventListener('click', (event) => {
    const cell = boardView.geometry.cellAt(boardView.pointOf(event));
    if (cell !== undefined && !mode().stroke) mode().tap(cell);
  });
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
    element('cursor-words').textContent = `${placeName(place)}: ${color === null ? 'hole' : colorName(color)}`;
    return cell;
  };
  board.addEventListener('focus', () => moveCursor());
  board.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (event.key === ' ' || event.key === 'Enter') mode().tap(moveCursor());
    else if (mode().press(event.key, moveCursor())) moveCursor();
    else if (arrow) moveCursor(arrow);
    else return;
    event.preventDefault();
  });
}

export function watchBoard(mode: () => Mode): void {
  watchPointer(mode);
  watchKeys(mode);
}
