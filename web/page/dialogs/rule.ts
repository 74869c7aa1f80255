// The game, the color to end in, the start and the limit on moves.
import type { Color } from '../../module/types.js';
import { applyPaint, paintsOf } from '../board/paints.js';
import { load } from '../sources/loading.js';
import { randomPuzzle, usualOrder } from '../sources/stock.js';
import { cornerAt, gameNamed, isStencil, lacksTarget, underGame } from '../state/games.js';
import { fixedOrigin, isDrawn, type Puzzle, sameColor, withRecord } from '../state/puzzle.js';
import { store } from '../state/store.js';
import { withPuzzle, WHOLE, type Work } from '../state/work.js';
import { button, byId, element, input, setText, showNumber } from '../ui/dom.js';
import { listGames } from '../ui/lists.js';
import { colorSwatches, showSwatches, type Swatch } from '../ui/swatches.js';
import { capitalized, colorName, placeName } from '../ui/words.js';
import { Dialog } from './dialog.js';

listGames('game');
const select = byId('game', HTMLSelectElement);
const limit = input('limit');

const dialog = new Dialog('rule', { render: renderDialog });
button('open-rule', () => dialog.open());

/** The same board under a game that the visitor has chosen, which is kept for boards that do not show theirs. */
export function choose(game: string): Work {
  const choice = { ...store.state.choice, game };
  store.update({ choice });
  const { work, puzzle } = store;
  const ruled = { ...puzzle, game, record: underGame(puzzle.record, choice) };
  return { ...withPuzzle(work, ruled), question: lacksTarget(ruled, puzzle.photo !== undefined) ? 'target' : undefined };
}

// A board of the visitor's own keeps its cells. One that the page made gives way to one of the game's size.
select.addEventListener('change', () => {
  const game = gameNamed(select.value);
  const { isStock } = store.puzzle;
  void load(async (signal) => {
    const chosen = choose(game.name);
    store.commit(isStock ? { ...withPuzzle(store.work, await randomPuzzle(game, usualOrder(game), signal)), zoom: WHOLE } : chosen);
  }, element('rule-dialog'));
});

button('pick-start', () => store.update({ dialog: undefined, work: { ...store.work, question: 'start' } }));

limit.addEventListener('input', () => {
  if (limit.validity.valid) store.amend({ puzzle: { ...store.puzzle, limit: limit.value ? limit.valueAsNumber : undefined } });
});

function pickTarget(target: Color | undefined): void {
  const { work, puzzle } = store;
  if (work.question !== 'target' && sameColor(target, puzzle.record.target)) return;
  store.commit({ ...withPuzzle(work, withRecord(puzzle, { target })), question: work.question === 'target' ? undefined : work.question });
}

export function targetSwatches(puzzle: Puzzle): Swatch[] {
  const { target, only_target } = puzzle.record;
  const isChosen = target === undefined && store.work.question !== 'target';
  const any = { label: 'Any color', text: 'Any', isChosen, pick: () => pickTarget(undefined) };
  return [...(only_target ? [] : [any]), ...colorSwatches(puzzle.palette, paintsOf(puzzle), target, pickTarget)];
}

function renderDialog(): void {
  const { puzzle } = store;
  const { record } = puzzle;
  if (!element('rule-dialog').ariaBusy) select.value = puzzle.game;
  element('target-field').hidden = element('limit-field').hidden = isStencil(puzzle);
  showSwatches(element('targets'), targetSwatches(puzzle));
  element('start-field').hidden = !gameNamed(puzzle.game).fromCorner || !isDrawn(record);
  const origin = fixedOrigin(record);
  setText(element('pick-start'), capitalized(origin ? (cornerAt(record, origin) ?? placeName(origin)) : 'wherever is best'));
  showNumber(limit, puzzle.limit);
}

/** The button that opens the dialog sums it up. */
export function renderRule(): void {
  const { puzzle, question } = store.work;
  const target = isStencil(puzzle) ? undefined : puzzle.record.target;
  const paint = target === undefined ? undefined : paintsOf(puzzle)(target);
  const dot = element('rule-target');
  setText(element('rule-game'), question === 'rule' ? 'Not known' : gameNamed(puzzle.game).title);
  setText(dot, paint?.symbol ?? '');
  applyPaint(dot, paint);
  dot.hidden = !paint;
  dot.title = `End in ${colorName(target ?? '')}`;
}
