import type { Color, Move } from '../module/types.js';
import { currentSearch, onSearchChange } from './current-search.js';
import { button, element } from './dom.js';
import type { Mode } from './mode.js';
import { openNewBoard } from './new-board.js';
import { messageOf } from './notice.js';
import { paintsOf } from './paints.js';
import { playStatus } from './play-status.js';
import { sceneOf } from './position.js';
import { cellOf, distinct, isDrawn, placeOf, sameColor } from './puzzle.js';
import { Round } from './round.js';
import { showListing, showScene } from './stage.js';
import { showStatus } from './status.js';
import { store } from './store.js';
import { colorSwatches, showSwatches } from './swatches.js';
import { sentence } from './words.js';

let round: Round | undefined;
let pot: Color | undefined;

const takeBack = button('take-back', undo);
const restart = button('restart', () => rewindTo(0));
const another = button('another', openNewBoard);
const hint = button('hint', () => {
  round?.askHint(() => {
    pot = round?.hint?.moves?.[0]?.color ?? pot;
    if (store.mode === 'play') render();
  });
  render();
});

onSearchChange(() => {
  if (store.mode === 'play' && round) showStatus(playStatus(round, currentSearch()));
});

function undo(): void {
  rewindTo((round?.moves.length ?? 0) - 1);
}

function rewindTo(count: number): void {
  round?.keepFirst(count);
  render();
}

function play(move: Move): void {
  if (round?.play(move)) showRound(round, cellOf(round.position, move));
}

function pickPot(color: Color): void {
  pot = color;
  if (round?.origin) play({ ...round.origin, color });
  else render();
}

// From a fixed origin, a tap on a cell plays that cell's color, and a tap on a hint plays the hint.
function tap(cell: number): void {
  if (!round) return;
  const { origin, position } = round;
  const tapped = round.colorAt(cell);
  const isOwn = origin && sameColor(tapped, round.colorAt(cellOf(position, origin)));
  const color = isOwn ? round.hint?.moves?.[0]?.color : origin ? tapped : pot;
  if (color !== undefined) play({ ...(origin ?? placeOf(position, cell)), color });
}

function showRound(shown: Round, rippleFrom?: number): void {
  const { puzzle, position, moves, origin, isSolved } = shown;
  const hinted = (shown.hint?.state === 'running' ? [] : (shown.hint?.moves?.slice(0, 1) ?? [])) as Move[];
  const palette = distinct([...puzzle.palette, ...[...moves, ...hinted].map((move) => move.color)]);
  const pots = position.only_target ? distinct([position.target]) : palette;
  if (!pots.some((color) => sameColor(color, pot))) pot = pots[0];
  const paints = paintsOf(puzzle, palette);
  // The origin's region is outlined as if a move were coming, but with no mark.
  const own = origin && !isSolved && hinted.length === 0 ? shown.colorAt(cellOf(position, origin)) : undefined;
  const scene = sceneOf(puzzle, position, paints, origin && own !== undefined ? [{ ...origin, color: own }] : hinted);
  showScene({ ...scene, marks: hinted.length > 0 ? scene.marks : [], rippleFrom });
  showStatus(playStatus(shown, currentSearch()));
  showSwatches(element('pots'), colorSwatches(pots, paints, origin ? hinted[0]?.color : pot, pickPot));
  takeBack.disabled = restart.disabled = moves.length === 0;
  hint.hidden = isSolved;
  another.hidden = !isSolved;
}

function refuse(reason: string): void {
  const { puzzle } = store;
  const { record } = puzzle;
  round = undefined;
  element('play').hidden = true;
  showStatus({ headline: 'This cannot be played', detail: sentence(reason), tone: 'bad' });
  if (isDrawn(record)) showScene({ record, paints: paintsOf(puzzle) });
  else showListing(record);
}

function render(): void {
  const { puzzle } = store;
  const { record } = puzzle;
  try {
    if (!isDrawn(record)) throw new Error('only a board that is drawn can be');
    if (round?.puzzle.record !== record) {
      round?.hint?.stop();
      round = new Round({ ...puzzle, record });
    }
    showRound(round);
  } catch (error) {
    refuse(messageOf(error));
  }
}

export const playMode: Mode = {
  render,
  tap,
  undo,
  press(key) {
    const { palette, record } = store.puzzle;
    const color = (record.only_target ? [record.target] : palette)[Number(key) - 1];
    if (color !== undefined) pickPot(color);
    return color !== undefined;
  },
};
