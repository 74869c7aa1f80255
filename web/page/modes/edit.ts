import type { Cell } from '../../module/calls.js';
import { paintsOf } from '../board/paints.js';
import { showPuzzle } from '../board/stage.js';
import { painted, resized } from '../state/painting.js';
import { doubtsOn, isDrawn, placeOf, type Puzzle, sameColor, sizeOf, spareColor } from '../state/puzzle.js';
import { store } from '../state/store.js';
import type { Work } from '../state/work.js';
import { button, element, input, showNumber } from '../ui/dom.js';
import { showStatus, type Status } from '../ui/status.js';
import { colorSwatches, showSwatches, wallSwatch } from '../ui/swatches.js';
import { counted, sentence, spelled } from '../ui/words.js';
import { figuresOf } from './figures.js';
import type { Mode } from './mode.js';
import { changedParWords, parWords } from './verdict.js';

const HOW_TO_PAINT = matchMedia('(pointer: coarse)').matches
  ? 'Pick a color, then tap cells, or hold and drag. Pinch to zoom.'
  : 'Pick a color, then click or drag over cells.';

/** The cells of the stroke in progress, which are only shown until it ends. */
let stroked: number[] = [];

const undo = button('undo', () => store.undo());
const redo = button('redo', () => store.redo());
const [rows, cols] = [input('rows'), input('cols')];
for (const field of [rows, cols]) {
  // At each key, so that no tap can come between a size and its effect. Nothing is lost on the way from 1 to 12.
  field.addEventListener('input', resize);
  field.addEventListener('blur', () => showSize(store.puzzle));
}

function brush(): Cell {
  const { brush: picked } = store.state;
  const { palette } = store.puzzle;
  return picked === null ? null : (palette.find((color) => sameColor(color, picked)) ?? palette[0] ?? null);
}

function resize(): void {
  if (rows.validity.valid && cols.validity.valid) store.change(resized(store.puzzle, rows.valueAsNumber, cols.valueAsNumber, brush()));
}

function addColor(): void {
  const { puzzle } = store;
  const color = spareColor(puzzle.palette);
  store.update({ brush: color });
  store.change({ ...puzzle, palette: [...puzzle.palette, color] });
}

function brushed(cells: readonly number[]): Puzzle {
  const { puzzle } = store;
  return painted(puzzle, cells.map((cell) => ({ ...placeOf(puzzle.record, cell), color: brush() })));
}

function paint(cells: readonly number[]): void {
  const puzzle = brushed(cells);
  if (puzzle === store.puzzle) render();
  else store.change(puzzle);
}

function statusOf(work: Work): Status {
  const { puzzle, search, question } = work;
  const { photo } = puzzle;
  const rated = (words: string) => ({
    headline: question || search.state === 'failed' ? words : `${words} · ${changedParWords(work) ?? parWords(search)}`,
    figures: figuresOf(work),
  });
  if (!photo) return { ...rated('Paint the board'), detail: HOW_TO_PAINT };
  const fix = 'To fix a cell, pick its color and tap it.';
  const count = doubtsOn(puzzle).length;
  const doubt = photo.reading.doubts.find(({ cells }) => cells.some(({ index }) => photo.doubtful.includes(index)));
  if (!doubt || count === 0) return { ...rated('Does it match?'), detail: fix, action: 'adjust' };
  return { headline: `Check ${counted(count, 'marked cell')}`, detail: `${sentence(spelled(doubt.reason, 'Adjust'))} ${fix}`, action: 'adjust' };
}

function showSize({ record }: Puzzle): void {
  showNumber(rows, sizeOf(record).rows);
  showNumber(cols, sizeOf(record).cols);
}

function render(): void {
  const { work, past, future } = store.state;
  const { puzzle } = work;
  undo.disabled = past.length === 0;
  redo.disabled = future.length === 0;
  for (const id of ['brushes', 'size', 'open-recolor']) element(id).hidden = !isDrawn(puzzle.record);
  showPuzzle(stroked.length > 0 ? brushed(stroked) : puzzle);
  if (!isDrawn(puzzle.record)) {
    showStatus({ headline: 'This board cannot be painted', detail: 'Change its text instead.' });
    return;
  }
  showStatus(statusOf(work));
  showSwatches(element('brushes'), [
    ...colorSwatches(puzzle.palette, paintsOf(puzzle), brush(), (color) => store.update({ brush: color })),
    wallSwatch(brush() === null, () => store.update({ brush: null })),
    { label: 'Add a color', text: '+', pick: addColor },
  ]);
  showSize(puzzle);
}

export const editMode: Mode = {
  controls: 'edit',
  render,
  tap: (cell) => paint([cell]),
  stroke: {
    extend(cells) {
      stroked = [...new Set([...stroked, ...cells])];
      render();
    },
    end(isKept) {
      const cells = stroked;
      stroked = [];
      paint(isKept ? cells : []);
    },
  },
  press(key, cell) {
    const color = ['Delete', 'Backspace', '.'].includes(key) ? null : store.puzzle.palette[Number(key) - 1];
    if (color === undefined) return false;
    store.update({ brush: color });
    paint([cell]);
    return true;
  },
};
