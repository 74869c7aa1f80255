// Keeps a worker on the review, while it is open and running.
import type { Review } from '../../module/types.js';
import { runInWorker } from '../library.js';
import { report } from '../ui/notice.js';
import { FIRST_LOOK_SECONDS, follower, limitsOf } from './follower.js';
import type { GameReview } from './review.js';
import { store } from './store.js';
import type { Work } from './work.js';

export function amendReview(changes: Partial<GameReview>): void {
  const { review } = store.work;
  if (review) store.amend({ review: { ...review, ...changes } });
}

async function judge({ puzzle, moves, review }: Work, signal: AbortSignal, { seconds }: { seconds: number }): Promise<void> {
  const run = (limit: number) => runInWorker('review', { record: { ...puzzle.record, moves } }, limitsOf(limit), signal) as Promise<Review>;
  try {
    const early = review?.found.stopped ? undefined : await run(FIRST_LOOK_SECONDS);
    if (early?.stopped) amendReview({ found: early });
    amendReview({ found: early && !early.stopped ? early : await run(seconds), run: undefined });
  } catch (error) {
    if (!signal.aborted) store.amend({ review: undefined });
    report(error);
  }
}

export const followReview = follower(({ review }) => (review?.isOpen ? review.run : undefined), judge);
