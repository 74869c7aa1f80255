import type { Cell } from '../module/calls.js';
import { button, element, input } from './dom.js';
import type { Mode } from './mode.js';
import { type Paints, paintsOf } from './paints.js';
import { zonesOf } from './position.js';
import { edited, isDrawn, placeOf, type Puzzle, resized, sameColor, sizeOf, spareColor, withRecord } from './puzzle.js';
import { showListing, showScene } from './stage.js';
import { showStatus, type Status } from './status.js';
import { store } from './store.js';
import { colorSwatches, showSwatches } from './swatches.js';
import { counted, sentence, spelled } from './words.js';

let brush: Cell | undefined;
/** Whether the stroke in progress has made its one step to undo. */
let hasPainted = false;

const undo = button('undo', () => store.undo());
const redo = button('redo', () => store.redo());
for (const id of ['rows', 'cols']) input(id).addEventListener('change', resize);

function resize(): void {
  const [rows, cols] = [input('rows'), input('cols')];
  if (!rows.reportValidity() || !cols.reportValidity()) return;
  const { puzzle } = store;
  const grid = resized(puzzle.record.grid ?? [], rows.valueAsNumber, cols.valueAsNumber, brush ?? null);
  store.commit({ ...withRecord(puzzle, { grid }), isStock: false, doubtful: [] });
}

function pickBrush(color: Cell): void {
  brush = color;
  render();
}

function addColor(): void {
  const { puzzle } = store;
  brush = spareColor(puzzle.palette);
  store.commit({ ...puzzle, palette: [...puzzle.palette, brush] });
}

// Painting a doubtful cell settles it, even in the color that it has.
function stroke(cells: number[], isStart: boolean): void {
  if (isStart) hasPainted = false;
  const { puzzle } = store;
  const { record, doubtful = [] } = puzzle;
  if (!isDrawn(record)) return;
  const colors = record.grid.flat();
  const changed = cells.filter((cell) => !sameColor(colors[cell], brush) || doubtful.includes(cell));
  if (changed.length === 0) return;
  const grid = edited(record.grid, changed.map((cell) => ({ ...placeOf(record, cell), color: brush ?? null })));
  const painted = { ...withRecord(puzzle, { grid }), isStock: false, doubtful: doubtful.filter((cell) => !cells.includes(cell)) };
  if (hasPainted) store.amend(painted);
  else store.commit(painted);
  hasPainted = true;
}

function statusOf({ photo, doubtful = [] }: Puzzle): Status {
  if (!photo) return { headline: 'Paint the board', detail: 'Pick a color, then tap or drag over cells.' };
  const fix = 'To fix a cell, pick its color and tap it.';
  const doubt = photo.reading.doubts.find(({ cells }) => cells.some(({ index }) => doubtful.includes(index)));
  if (!doubt) return { headline: 'Does it match?', detail: fix, action: 'adjust' };
  return {
    headline: `Check ${counted(doubtful.length, 'marked cell')}`,
    detail: `${sentence(spelled(doubt.reason))} ${fix}`,
    action: 'adjust',
  };
}

function showBrushes({ palette }: Puzzle, paints: Paints): void {
  if (brush !== null && !palette.some((color) => sameColor(color, brush))) brush = palette[0];
  showSwatches(element('brushes'), [
    ...colorSwatches(palette, paints, brush, pickBrush),
    { label: 'Hole', text: 'Hole', isChosen: brush === null, pick: () => pickBrush(null) },
    { label: 'Add a color', text: '+', pick: addColor },
  ]);
}

function render(): void {
  const { puzzle } = store;
  const { record } = puzzle;
  undo.disabled = !store.canUndo;
  redo.disabled = !store.canRedo;
  element('brushes').hidden = element('size').hidden = !isDrawn(record);
  if (!isDrawn(record)) {
    showStatus({ headline: 'This board cannot be painted', detail: 'Change its text instead.' });
    showListing(record);
    return;
  }
  const paints = paintsOf(puzzle);
  showStatus(statusOf(puzzle));
  showScene({ record, paints, outlined: zonesOf(puzzle), doubtful: puzzle.doubtful });
  showBrushes(puzzle, paints);
  input('rows').valueAsNumber = sizeOf(record).rows;
  input('cols').valueAsNumber = sizeOf(record).cols;
}

export const editMode: Mode = {
  render,
  stroke,
  tap: (cell) => stroke([cell], true),
  press(key, cell) {
    const color = ['Delete', 'Backspace', '.'].includes(key) ? null : store.puzzle.palette[Number(key) - 1];
    if (color === undefined) return false;
    pickBrush(color);
    stroke([cell], true);
    return true;
  },
  undo: () => store.undo(),
  redo: () => store.redo(),
};
