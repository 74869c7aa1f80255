// Goes through the game in Play, and says of each move whether it lost time.
import type { ReviewStep } from '../../module/types.js';
import { paintsOf } from '../board/paints.js';
import { sceneOf } from '../board/scene.js';
import { bringIntoView, showScene } from '../board/stage.js';
import { positionAfter } from '../state/position.js';
import { type GameReview, judgedCount, reviewOf, shownIndex } from '../state/review.js';
import { amendReview } from '../state/reviewing.js';
import { store } from '../state/store.js';
import { withMoves } from '../state/work.js';
import { button, element, setText } from '../ui/dom.js';
import { showStatus, type Status } from '../ui/status.js';
import { moveSwatches, showSwatches, type Swatch } from '../ui/swatches.js';
import { colorName, sentence } from '../ui/words.js';
import type { Mode } from './mode.js';
import { asRead, withDoubts } from './verdict.js';

const review = () => store.work.review ?? reviewOf(store.work.moves);
const shown = () => shownIndex(review());
export const openReview = () => store.amend({ review: { ...review(), isOpen: true } });
const close = () => amendReview({ isOpen: false });

button('review-done', close);
const previous = button('review-previous', () => show(shown() - 1));
const next = button('review-next', () => show(shown() + 1));
const better = button('review-better', () => pick(shown()));
const longer = button('review-longer', () => amendReview({ run: { seconds: 0 } }));

function show(index: number): void {
  amendReview({ shown: Math.max(0, Math.min(index, store.work.moves.length - 1)) });
  bringIntoView();
}

/** A mistake is gone back to, and Undo returns to the review at that move. */
function pick(index: number): void {
  show(index);
  const { work } = store;
  const { steps, caption } = review().found;
  const mistake = steps[index];
  if (!mistake?.better) return;
  store.update({ pot: undefined });
  store.commit({ ...withMoves(work, work.moves.slice(0, index)), mistake: { ...mistake, judgment: caption?.steps[index] } });
}

function badgeOf({ lost, dead_end }: ReviewStep): Swatch['badge'] {
  if (dead_end) return { text: '×', tone: 'bad' };
  if (lost === undefined) return { text: '?' };
  return lost > 0 ? { text: `+${lost}`, tone: 'bad' } : { text: '✓', tone: 'good' };
}

function statusOf({ run, found }: GameReview): Status {
  const { puzzle, moves } = store.work;
  if (run ?? !(found.caption ?? found.stopped)) {
    return { headline: 'Reviewing…', detail: 'The last moves are judged first.', action: 'stop', progress: judgedCount(found) / moves.length };
  }
  if (!found.caption) return { headline: 'The review was stopped', detail: '' };
  const reason = sentence(found.caption.reason);
  const hasMistake = found.steps.some((step) => step.better);
  return { headline: asRead(found.caption.verdict, puzzle), detail: hasMistake ? `${reason} Tap such a move to go back to it.` : reason };
}

function render(): void {
  const { puzzle, moves } = store.work;
  const { run, found } = review();
  const index = shown();
  const paints = paintsOf(puzzle, moves.map(({ color }) => color));
  const labels = moves.map(({ color }, at) => `Move ${at + 1}, ${colorName(color)}: ${found.caption?.steps[at] ?? 'not judged'}`);
  const badges = found.steps.map(badgeOf);
  showStatus(withDoubts(statusOf(review()), puzzle));
  showScene(sceneOf(puzzle, positionAfter(puzzle, moves.slice(0, index)), paints, moves.slice(index)));
  setText(element('review-caption'), labels[index] ?? '');
  const swatches = moveSwatches(moves, paints, index, (_, at) => ({ label: labels[at] ?? '', badge: badges[at], pick: () => pick(at) }));
  showSwatches(element('review-moves'), swatches);
  previous.disabled = index === 0;
  next.disabled = index === moves.length - 1;
  better.disabled = !found.steps[index]?.better;
  longer.hidden = !better.disabled || run !== undefined || (found.stopped !== 'time' && found.stopped !== 'interrupt');
  better.hidden = !longer.hidden;
}

export const reviewMode: Mode = {
  controls: 'review',
  render,
  stop: () => amendReview({ run: undefined, found: { ...review().found, stopped: 'interrupt' } }),
  undo: close,
  tap: () => show(shown() + 1),
  press(key) {
    const wanted = { ArrowLeft: shown() - 1, ArrowRight: shown() + 1, Home: 0, End: Infinity }[key];
    if (wanted !== undefined) show(wanted);
    return wanted !== undefined;
  },
};
