import type { Game } from '../module/calls.js';
import { Dialog } from './dialog.js';
import { button, element, input } from './dom.js';
import { arrive } from './loading.js';
import { blankPuzzle, randomPuzzle, usualOrder } from './stock.js';
import { store } from './store.js';
import { tilingField } from './tiling-field.js';

const FIELDS = ['rows', 'cols', 'colors', 'par'] as const;

const tiling = tilingField('new-tiling');

/** The fields keep what was typed until the game changes. */
let filledFor: Game | undefined;

const dialog = new Dialog('new', async (signal, submitter) => {
  const number = (name: (typeof FIELDS)[number]) => input(`new-${name}`).valueAsNumber;
  const par = Number.isNaN(number('par')) ? undefined : number('par');
  const order = { rows: number('rows'), cols: number('cols'), colors: number('colors'), par, tiling: tiling() };
  const { game } = store.puzzle;
  if (submitter === element('new-blank')) arrive(blankPuzzle(game, order), 'edit');
  else arrive(await randomPuzzle(game, order, signal), 'play');
});

button('open-new', openNewBoard);

export function openNewBoard(): void {
  const { game } = store.puzzle;
  if (game !== filledFor) for (const name of FIELDS) input(`new-${name}`).value = String(usualOrder(game)[name] ?? '');
  filledFor = game;
  element('new-title').textContent = `New ${game.title} board`;
  dialog.open();
}
