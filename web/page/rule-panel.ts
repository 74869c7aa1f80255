// The choice of game and of target.
import type { Color } from '../module/types.js';
import { byId, element } from './dom.js';
import { gameNamed, GAMES, isStencil, underGame } from './games.js';
import { arrive, loading } from './loading.js';
import { notify, report } from './notice.js';
import { paintsOf } from './paints.js';
import { sameColor, withRecord } from './puzzle.js';
import { randomPuzzle, usualOrder } from './stock.js';
import { store } from './store.js';
import { colorSwatches, showSwatches } from './swatches.js';

const select = byId('game', HTMLSelectElement);
select.append(...GAMES.map(({ title, name }) => new Option(title, name)));

// A board of the visitor's own keeps its cells, and takes only the game's tiling and rule.
select.addEventListener('change', () => {
  const game = (store.pickedGame = gameNamed(select.value));
  const { puzzle } = store;
  loading(async (signal) => {
    const record = underGame(puzzle.record, game);
    arrive(puzzle.isStock ? await randomPuzzle(game, usualOrder(game), signal) : { ...puzzle, game, record }, store.mode);
  }).catch(report);
});

function pickTarget(target: Color | undefined): void {
  notify(); // It may have asked for this choice.
  if (!sameColor(target, store.puzzle.record.target)) store.commit(withRecord(store.puzzle, { target }));
}

export function renderRule(): void {
  const { puzzle } = store;
  const { target } = puzzle.record;
  select.value = puzzle.game.name;
  element('target-field').hidden = isStencil(puzzle.game);
  showSwatches(element('targets'), [
    { label: 'Any color', text: 'Any', isChosen: target === undefined, pick: () => pickTarget(undefined) },
    ...colorSwatches(puzzle.palette, paintsOf(puzzle), target, pickTarget),
  ]);
}
