import type { AnyMove } from '../module/calls.js';
import type { Move } from '../module/types.js';
import { currentSearch, onSearchChange } from './current-search.js';
import { button, element, setText } from './dom.js';
import type { Mode } from './mode.js';
import { report } from './notice.js';
import { type Paints, paintsOf } from './paints.js';
import { savePicture } from './picture.js';
import { positionAfter, sceneOf } from './position.js';
import { cellOf, isDrawn } from './puzzle.js';
import type { Search } from './search.js';
import { showListing, showScene } from './stage.js';
import { showStatus } from './status.js';
import { store } from './store.js';
import { MOST_SWATCHES, showSwatches, type Swatch } from './swatches.js';
import { verdictOf } from './verdict.js';
import { colorName, counted, placeName } from './words.js';

const STEP_MILLISECONDS = 1100;

let shownSearch: Search | undefined;
let answer: AnyMove[] | undefined;
/** How many of its moves have been made. */
let step = 0;
let timer: number | undefined;

const total = () => answer?.length ?? 0;

const back = button('back', () => goTo(step - 1));
const next = button('next', advance);
const autoplay = button('autoplay', () => setPlaying(timer === undefined));
const save = button('save', () => void savePicture(store.puzzle, currentSearch()).catch(report));
const shorter = button('shorter', () => goTo(0));
button('stop', () => currentSearch().stop());
button('resume', () => {
  void currentSearch().run(0);
  render();
});

onSearchChange(() => {
  if (store.mode !== 'solution') return;
  const search = currentSearch();
  showStatus(verdictOf(search, store.puzzle));
  if (search.moves === answer) return;
  if (step === 0) goTo(0);
  else offerShorter();
});

// A visitor past the first step may have made those moves in the game, so the answer changes only at the start.
function offerShorter(): void {
  const { moves = [], noun } = currentSearch();
  shorter.hidden = moves.length >= total();
  setText(shorter, `Start over, in ${counted(moves.length, noun)}`);
}

function setPlaying(isPlaying: boolean): void {
  window.clearInterval(timer);
  timer = isPlaying ? window.setInterval(playOn, STEP_MILLISECONDS) : undefined;
  autoplay.title = autoplay.ariaLabel = isPlaying ? 'Pause' : 'Play through';
  autoplay.querySelector('use')?.setAttribute('href', isPlaying ? '#i-pause' : '#i-play');
  if (isPlaying) playOn();
}

function playOn(): void {
  showStep(step < total() ? step + 1 : 0);
  if (step === total()) setPlaying(false);
}

function advance(): void {
  goTo(step < total() ? step + 1 : 0);
}

function goTo(wanted: number): void {
  setPlaying(false);
  showStep(Math.max(0, Math.min(wanted, total())));
}

function stepSwatches(moves: readonly Move[], paints: Paints): Swatch[] {
  const first = Math.max(0, step - MOST_SWATCHES / 2);
  const swatches = moves.slice(first, first + MOST_SWATCHES).map((move, offset) => ({
    label: `Step ${first + offset + 1}: ${placeName(move)} to ${colorName(move.color)}`,
    text: `${first + offset + 1}·${paints(move.color)?.symbol ?? ''}`, // Without the dot, "1O" reads as ten.
    paint: paints(move.color),
    isChosen: step === first + offset,
    pick: () => goTo(first + offset),
  }));
  const end = { label: 'Result', text: '✓', isChosen: step === total(), pick: () => goTo(total()) };
  return moves.length > 0 ? [...swatches, end] : [];
}

function caption(move: Move | undefined): string {
  const { isStencil, noun } = currentSearch();
  if (!move) return total() > 0 ? `Done in ${counted(total(), noun)}.` : '';
  const action = isStencil ? 'Change the marked cell to' : 'Fill the marked region with';
  return `${step + 1}. ${action} ${colorName(move.color)}`;
}

function showStep(wanted: number): void {
  const isForward = wanted === step + 1;
  step = wanted;
  if (step === 0) answer = currentSearch().moves;
  offerShorter();
  const { puzzle } = store;
  const { record } = puzzle;
  element('solution').hidden = !isDrawn(record);
  if (!isDrawn(record)) {
    showListing(record, answer);
    return;
  }
  const moves = (answer ?? []) as Move[];
  const paints = paintsOf(puzzle, moves.map((move) => move.color));
  const position = positionAfter({ ...puzzle, record }, moves.slice(0, step));
  const made = isForward ? moves[step - 1] : undefined;
  showScene({ ...sceneOf(puzzle, position, paints, moves.slice(step)), rippleFrom: made && cellOf(record, made) });
  showSwatches(element('steps'), stepSwatches(moves, paints));
  setText(element('caption'), caption(moves[step]));
  if (next.firstChild) setText(next.firstChild, step < total() || step === 0 ? 'Next' : 'From the start');
  back.disabled = step === 0;
  next.disabled = autoplay.disabled = save.disabled = total() === 0;
}

function render(): void {
  const search = currentSearch();
  showStatus(verdictOf(search, store.puzzle));
  const isNew = search !== shownSearch;
  shownSearch = search;
  goTo(isNew ? 0 : step);
}

export const solutionMode: Mode = {
  render,
  leave: () => setPlaying(false),
  tap: () => goTo(step + 1),
  press(key) {
    const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: total() }[key];
    if (wanted !== undefined) goTo(wanted);
    return wanted !== undefined;
  },
};
