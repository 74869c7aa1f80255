import type { AnyMove } from '../../module/calls.js';
import type { Move } from '../../module/types.js';
import { type Paints, paintsOf } from '../board/paints.js';
import { sceneOf } from '../board/scene.js';
import { bringIntoView, showListing, showScene } from '../board/stage.js';
import { isStencil } from '../state/games.js';
import { positionAfter } from '../state/position.js';
import { cellOf, isDrawn } from '../state/puzzle.js';
import { ended, started } from '../state/search.js';
import { store } from '../state/store.js';
import { button, element, setText } from '../ui/dom.js';
import { report } from '../ui/notice.js';
import { showStatus } from '../ui/status.js';
import { moveSwatches, showSwatches, type Swatch } from '../ui/swatches.js';
import { colorName, counted, placeName } from '../ui/words.js';
import type { Mode } from './mode.js';
import { savePicture } from './picture.js';
import { nounOf, verdictOf } from './verdict.js';

const STEP_MILLISECONDS = 1100;

let timer: number | undefined;

// A visitor past the first step may have made those moves in the game, so the answer changes only at the start.
const answer = (): readonly AnyMove[] => store.work.followed ?? store.work.search.moves ?? [];
const following = () => (store.work.step < answer().length ? store.work.step + 1 : 0);

const back = button('back', () => goTo(store.work.step - 1));
const next = button('next', () => goTo(following()));
const autoplay = button('autoplay', () => setPlaying(timer === undefined));
const save = button('save', () => void savePicture(store.work).catch(report));
const shorter = button('shorter', () => goTo(0));
// It lies far from Stop, so that a double tap does not press both.
const resume = button('resume', () => store.amend({ search: started(0, store.work.search) }));

function setPlaying(isPlaying: boolean): void {
  window.clearInterval(timer);
  timer = isPlaying ? window.setInterval(playOn, STEP_MILLISECONDS) : undefined;
  autoplay.title = autoplay.ariaLabel = isPlaying ? 'Pause' : 'Play through';
  autoplay.querySelector('use')?.setAttribute('href', isPlaying ? '#i-pause' : '#i-play');
  if (isPlaying) playOn();
}

function playOn(): void {
  setStep(following());
  if (store.work.step === answer().length) setPlaying(false);
}

function goTo(wanted: number): void {
  setPlaying(false);
  setStep(Math.max(0, Math.min(wanted, answer().length)));
}

function setStep(step: number): void {
  store.amend({ step, followed: step > 0 ? answer() : undefined });
  bringIntoView();
}

function stepSwatches(moves: readonly Move[], step: number, paints: Paints): Swatch[] {
  const swatches = moveSwatches(moves, paints, step, (move, index) => ({
    label: `Step ${index + 1}: ${placeName(move)} to ${colorName(move.color)}`,
    pick: () => goTo(index),
  }));
  const end = { label: 'Result', text: '✓', isChosen: step === moves.length, pick: () => goTo(moves.length) };
  return moves.length > 0 ? [...swatches, end] : [];
}

function caption(moves: readonly Move[], step: number): string {
  const { puzzle } = store;
  const move = moves[step];
  if (!move) return step > 0 ? `Done in ${counted(step, nounOf(puzzle))}.` : '';
  const action = isStencil(puzzle) ? 'Change the marked cell to' : 'Fill the marked region with';
  return `${step + 1}. ${action} ${colorName(move.color)}`;
}

function render(): void {
  const { puzzle, search, step } = store.work;
  const { record } = puzzle;
  showStatus(verdictOf(store.work));
  resume.hidden = search.state !== 'unproved' || search.stopped === 'memory' || search.stopped === 'size';
  shorter.hidden = (search.moves ?? []).length >= answer().length;
  setText(shorter, `Start over, in ${counted(search.moves?.length ?? 0, nounOf(puzzle))}`);
  element('stepping').hidden = !isDrawn(record);
  if (!isDrawn(record)) {
    showListing(record, answer());
    return;
  }
  const moves = answer() as Move[];
  const paints = paintsOf(puzzle, moves.map((move) => move.color));
  const made = moves[step - 1];
  const scene = sceneOf(puzzle, positionAfter(puzzle, moves.slice(0, step)), paints, moves.slice(step));
  showScene({ ...scene, rippleFrom: made && cellOf(record, made) });
  showSwatches(element('steps'), stepSwatches(moves, step, paints));
  setText(element('caption'), caption(moves, step));
  if (next.firstChild) setText(next.firstChild, step < moves.length || step === 0 ? 'Next' : 'From the start');
  back.disabled = step === 0;
  next.disabled = autoplay.disabled = save.disabled = moves.length === 0;
}

export const solutionMode: Mode = {
  controls: 'solution',
  render,
  leave: () => setPlaying(false),
  stop: () => store.amend({ search: ended(store.work.search, { stopped: 'interrupt' }) }),
  tap: () => goTo(store.work.step + 1),
  press(key) {
    const { step } = store.work;
    const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: answer().length }[key];
    if (wanted !== undefined) goTo(wanted);
    return wanted !== undefined;
  },
};
