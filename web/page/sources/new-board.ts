import type { Symmetry, Tiling } from '../../module/types.js';
import { Dialog, fill, typed } from '../dialogs/dialog.js';
import { TABLES } from '../library.js';
import { gameNamed, isStencil } from '../state/games.js';
import { isDrawn, sizeOf } from '../state/puzzle.js';
import { type State, store } from '../state/store.js';
import { workOn } from '../state/work.js';
import { button, byId, element } from '../ui/dom.js';
import { listGames, listNames, listTilings } from '../ui/lists.js';
import { blankPuzzle, type Design, type Order, randomPuzzle, usualOrder } from './stock.js';

const NUMBERS = ['rows', 'cols', 'colors', 'par'] as const;

listGames('new-game');
listTilings('new-tiling');
listNames('new-style', TABLES.styles);
listNames('new-symmetry', TABLES.symmetries);

const chosenGame = () => gameNamed(typed('new-game') ?? store.puzzle.game);
const isChecked = (id: string) => store.state.fields[id] === true;

const dialog = new Dialog('new', {
  render() {
    for (const [name, applies] of Object.entries(fieldsThatApply())) element(`new-${name}`).toggleAttribute('disabled', !applies);
  },
  async submit(signal, submitter) {
    const isBlank = submitter === element('new-blank');
    const puzzle = isBlank ? blankPuzzle(chosenGame(), typedOrder()) : await randomPuzzle(chosenGame(), typedOrder(), signal);
    store.arrive(workOn(puzzle, isBlank ? 'edit' : 'play'));
  },
});

/** A symmetry, few openings and a shape are all part of a design, so a random board has none. */
function fieldsThatApply() {
  const game = chosenGame();
  const style = !isStencil({ game: game.name });
  const isDesigned = style && typed('new-style') !== undefined;
  const like = isDesigned && isDrawn(store.puzzle.record);
  const isSized = !(like && isChecked('new-like'));
  return { style, symmetry: isDesigned, openings: isDesigned && !game.onlyTarget, like, rows: isSized, cols: isSized, tiling: isSized };
}

function typedOrder(): Order {
  const applies = fieldsThatApply();
  const number = (name: (typeof NUMBERS)[number]) => Number(typed(`new-${name}`));
  const { record } = store.puzzle;
  const shape = applies.rows
    ? { rows: number('rows'), cols: number('cols'), tiling: typed('new-tiling') as Tiling | undefined }
    : { ...sizeOf(record), tiling: record.tiling ?? 'square', like: record.grid };
  const design = {
    style: typed('new-style') as Design['style'],
    symmetry: typed('new-symmetry') as Symmetry | undefined,
    hasFewOpenings: applies.openings && isChecked('new-openings'),
  };
  return { ...shape, colors: number('colors'), par: number('par') || undefined, design: applies.symmetry ? design : undefined };
}

function usualFields(game: string): State['fields'] {
  const order = usualOrder(gameNamed(game));
  return {
    'new-game': game,
    'new-tiling': '',
    ...Object.fromEntries(NUMBERS.map((name) => [`new-${name}`, String(order[name] ?? '')])),
    'new-style': order.design?.style ?? '',
    'new-symmetry': order.design?.symmetry ?? '',
    'new-openings': false,
    'new-like': false,
  };
}

const select = byId('new-game', HTMLSelectElement);
select.addEventListener('change', () => fill(usualFields(select.value)));
button('open-new', openNewBoard);

/** The fields keep what was typed until the game changes. A state saved by an earlier page may lack some. */
export function openNewBoard(): void {
  const { game } = store.puzzle;
  fill({ ...usualFields(game), ...(typed('new-game') === game ? store.state.fields : {}) });
  dialog.open();
}
