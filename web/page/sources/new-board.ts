import type { Tiling } from '../../module/types.js';
import { Dialog, fill, typed } from '../dialogs/dialog.js';
import { gameNamed } from '../state/games.js';
import { store } from '../state/store.js';
import { workOn } from '../state/work.js';
import { button, byId, element } from '../ui/dom.js';
import { listGames, listTilings } from '../ui/lists.js';
import { blankPuzzle, randomPuzzle, usualOrder } from './stock.js';

const NUMBERS = ['rows', 'cols', 'colors', 'par'] as const;

listGames('new-game');
listTilings('new-tiling');

const dialog = new Dialog('new', {
  async submit(signal, submitter) {
    const number = (name: (typeof NUMBERS)[number]) => Number(typed(`new-${name}`));
    const tiling = typed('new-tiling') as Tiling | undefined;
    const order = { rows: number('rows'), cols: number('cols'), colors: number('colors'), par: number('par') || undefined, tiling };
    const game = gameNamed(typed('new-game') ?? store.puzzle.game);
    const isBlank = submitter === element('new-blank');
    const puzzle = isBlank ? blankPuzzle(game, order) : await randomPuzzle(game, order, signal);
    store.arrive(workOn(puzzle, isBlank ? 'edit' : 'play'));
  },
});

function fillFor(game: string): void {
  const order = usualOrder(gameNamed(game));
  fill({ 'new-game': game, 'new-tiling': '', ...Object.fromEntries(NUMBERS.map((name) => [`new-${name}`, String(order[name] ?? '')])) });
}

const select = byId('new-game', HTMLSelectElement);
select.addEventListener('change', () => fillFor(select.value));
button('open-new', openNewBoard);

/** The fields keep what was typed until the game changes. */
export function openNewBoard(): void {
  if (typed('new-game') !== store.puzzle.game) fillFor(store.puzzle.game);
  dialog.open();
}
