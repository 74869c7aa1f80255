// Keeps a worker on the rating while Edit shows it. It starts only once the search has an answer, so as not to delay
// the par; and past the first figures it waits for the proof, which the others need.
import type { Rating } from '../../module/types.js';
import { runInWorker } from '../library.js';
import { follower, limitsOf } from './follower.js';
import { isStencil } from './games.js';
import { isDrawn } from './puzzle.js';
import { store } from './store.js';
import type { Work } from './work.js';

export interface LevelRating {
  /** Nothing if it failed. */
  found?: Rating;
  /** No more figures will be looked for. */
  isFinal: boolean;
}

const RATING_SECONDS = 10;

export function isRated({ puzzle, question }: Work): boolean {
  return !question && !isStencil(puzzle) && isDrawn(puzzle.record);
}

/** An object that stands for the run that is due, if one is. */
export function dueRun(work: Work): object | undefined {
  const { mode, search, rating } = work;
  if (mode !== 'edit' || !isRated(work) || !search.moves || rating?.isFinal) return undefined;
  if (search.state === 'proved') return search.moves;
  return rating?.found?.regions === undefined ? search.run : undefined;
}

async function rate({ puzzle: { record } }: Work, signal: AbortSignal): Promise<void> {
  const keep = (found: Rating | undefined, isFinal = false) => signal.aborted || store.amend({ rating: { found, isFinal } });
  keep(await runInWorker('rate', { record }, limitsOf(RATING_SECONDS), signal, keep).catch(() => store.work.rating?.found), true);
}

export const followRating = follower(dueRun, rate);
