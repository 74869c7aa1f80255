import type { Color, Move } from '../../module/types.js';
import { paintsOf } from '../board/paints.js';
import { sceneOf } from '../board/scene.js';
import { bringIntoView, showPuzzle, showScene } from '../board/stage.js';
import { openNewBoard } from '../sources/new-board.js';
import { isStencil } from '../state/games.js';
import { isSolved, positionAfter } from '../state/position.js';
import { cellOf, colorAt, distinct, type Drawn, fixedOrigin, isDrawn, type Place, placeOf, sameColor } from '../state/puzzle.js';
import { started } from '../state/search.js';
import { store } from '../state/store.js';
import { withMoves } from '../state/work.js';
import { button, element } from '../ui/dom.js';
import { showStatus } from '../ui/status.js';
import { colorSwatches, showSwatches } from '../ui/swatches.js';
import { messageOf, sentence } from '../ui/words.js';
import type { Mode } from './mode.js';
import { playStatus } from './play-status.js';
import { openReview } from './review.js';

/** Where the game stands. */
interface Round {
  position: Drawn;
  isOver: boolean;
  /** Set if there is only a color to choose. */
  origin: Place | undefined;
  hinted: Move | undefined;
  pots: Color[];
  pot: Color | undefined;
}

const HINT_SECONDS = 3;

const takeBack = button('take-back', undo);
const restart = button('restart', () => store.commit(withMoves(store.work, [])));
const review = button('open-review', openReview);
const another = button('another', openNewBoard);
const hint = button('hint', () => store.update({ pot: undefined, work: { ...store.work, hint: started(HINT_SECONDS) } }));

/** Nothing if the board cannot be played. */
let round: Round | undefined;

/** Throws if the rule does not fit the board. */
function roundNow(): Round {
  const { puzzle, moves, hint: search, mistake } = store.work;
  if (!isDrawn(puzzle.record)) throw new Error('only a board that is drawn can be');
  const position = positionAfter(puzzle, moves);
  const found = search?.state === 'running' ? undefined : (search?.moves?.[0] as Move | undefined);
  const hinted = search ? found : (mistake?.better ?? undefined);
  const pots = distinct(position.only_target ? [position.target] : [...puzzle.palette, ...moves.map(({ color }) => color), hinted?.color]);
  const pot = pots.find((color) => sameColor(color, store.state.pot ?? hinted?.color)) ?? pots[0];
  return { position, isOver: isSolved(puzzle, position), origin: isStencil(puzzle) ? undefined : fixedOrigin(position), hinted, pots, pot };
}

function undo(): void {
  const { moves } = store.work;
  if (moves.length > 0) store.amend(withMoves(store.work, moves.slice(0, -1)));
  else if (store.state.past.at(-1)?.moves.length) store.undo();
}

/** A move that would change nothing is not counted. */
function play({ position, isOver }: Round, move: Move): void {
  const color = colorAt(position, move);
  if (isOver || color === undefined || sameColor(color, move.color)) return;
  store.update({ pot: move.color, work: withMoves(store.work, [...store.work.moves, move]) });
}

function pickPot(color: Color): void {
  if (round?.origin) play(round, { ...round.origin, color });
  else store.update({ pot: color });
}

// From a fixed origin, a tap on a cell plays that cell's color, and a tap on a hint plays the hint.
function tap(cell: number): void {
  if (!round) return;
  const { origin, position, hinted, pot } = round;
  const tapped = colorAt(position, placeOf(position, cell));
  const color = !origin ? pot : sameColor(tapped, colorAt(position, origin)) ? hinted?.color : tapped;
  if (color !== undefined) play(round, { ...(origin ?? placeOf(position, cell)), color });
}

function showRound({ position, isOver, origin, hinted, pots, pot }: Round): void {
  const { puzzle, moves } = store.work;
  const paints = paintsOf(puzzle, pots);
  // The origin's region is outlined as if a move were coming, but with no mark.
  const own = origin && !isOver ? colorAt(position, origin) : undefined;
  const coming = hinted ?? (origin && own !== undefined ? { ...origin, color: own } : undefined);
  const scene = sceneOf(puzzle, position, paints, coming && [coming]);
  const last = moves.at(-1);
  showScene({ ...scene, marks: hinted ? scene.marks : [], rippleFrom: last && cellOf(position, last) });
  showStatus(playStatus(store.work, isOver, origin !== undefined));
  showSwatches(element('pots'), colorSwatches(pots, paints, origin ? hinted?.color : pot, pickPot));
  restart.disabled = moves.length === 0;
  takeBack.disabled = moves.length === 0 && !store.state.past.at(-1)?.moves.length;
  review.hidden = isStencil(puzzle);
  review.disabled = moves.length === 0;
  hint.hidden = isOver;
  another.hidden = !isOver;
}

function render(): void {
  try {
    const before = round;
    round = roundNow();
    showRound(round);
    if (before && !before.hinted && round.hinted) queueMicrotask(bringIntoView);
  } catch (error) {
    round = undefined;
    element('play').hidden = true;
    showStatus({ headline: 'This cannot be played', detail: sentence(messageOf(error)), tone: 'bad' });
    showPuzzle(store.puzzle);
  }
}

export const playMode: Mode = {
  controls: 'play',
  render,
  tap,
  undo,
  press(key) {
    const color = round?.pots[Number(key) - 1];
    if (color !== undefined) pickPot(color);
    return color !== undefined;
  },
};
