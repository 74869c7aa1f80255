// Keeps a worker on the rating while Edit shows it. It starts only once the search has an answer, so as not to delay
// the par; and past a first look it waits for the proof, which most of its figures need.
import type { Rating } from '../../module/types.js';
import { runInWorker } from '../library.js';
import { FIRST_LOOK_SECONDS, follower, limitsOf } from './follower.js';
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
  if (mode !== 'edit' || !isRated(work) || !search.moves) return undefined;
  if (!rating) return search.run;
  return !rating.isFinal && search.state === 'proved' ? rating : undefined;
}

async function rate({ puzzle: { record }, rating }: Work, signal: AbortSignal): Promise<void> {
  const limits = limitsOf(rating ? RATING_SECONDS : FIRST_LOOK_SECONDS);
  const found = await runInWorker('rate', { record }, limits, signal).catch(() => rating?.found);
  if (!signal.aborted) store.amend({ rating: { found, isFinal: rating !== undefined || found?.stopped !== 'time' } });
}

export const followRating = follower(dueRun, rate);
