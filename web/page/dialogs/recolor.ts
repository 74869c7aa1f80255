// "This color is a wall" and "this color is that one".
import type { Cell } from '../../module/calls.js';
import type { Color } from '../../module/types.js';
import { paintsOf } from '../board/paints.js';
import { recolored } from '../state/painting.js';
import { colorAt, colorsOn, doubtsOn, placeOf, sameColor } from '../state/puzzle.js';
import { store } from '../state/store.js';
import { button, element } from '../ui/dom.js';
import { colorSwatches, showSwatches, wallSwatch } from '../ui/swatches.js';
import { closeDialog, Dialog } from './dialog.js';

const dialog = new Dialog('recolor', { render });

// A color in doubt is the likeliest to be wrong.
button('open-recolor', () => {
  const { puzzle } = store;
  const [doubtful] = doubtsOn(puzzle);
  store.update({ recolored: doubtful === undefined ? undefined : colorAt(puzzle.record, placeOf(puzzle.record, doubtful)) });
  dialog.open();
});

function replace(from: Color, to: Cell): void {
  closeDialog();
  store.change(recolored(store.puzzle, from, to));
}

function render(): void {
  const { puzzle } = store;
  const paints = paintsOf(puzzle);
  const used = new Set(colorsOn(puzzle.record).map(String));
  const from = store.state.recolored;
  const onBoard = puzzle.palette.filter((color) => used.has(String(color)));
  showSwatches(element('recolor-from'), colorSwatches(onBoard, paints, from, (color) => store.update({ recolored: color })));
  element('recolor-to-field').hidden = from === undefined;
  if (from === undefined) return;
  const others = puzzle.palette.filter((color) => !sameColor(color, from));
  showSwatches(element('recolor-to'), [
    wallSwatch(undefined, () => replace(from, null)),
    ...colorSwatches(others, paints, undefined, (to) => replace(from, to)),
  ]);
}
