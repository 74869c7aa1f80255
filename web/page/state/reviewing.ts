// Keeps a worker on the review, while it is open and running.
import type { Review } from '../../module/types.js';
import { runInWorker } from '../library.js';
import { report } from '../ui/notice.js';
import { follower, limitsOf } from './follower.js';
import { type GameReview, judgedCount } from './review.js';
import { store } from './store.js';
import type { Work } from './work.js';

const AGAIN = { seconds: 0 };

export function amendReview(changes: Partial<GameReview>): void {
  const { review } = store.work;
  if (review) store.amend({ review: { ...review, ...changes } });
}

async function judge({ puzzle, moves }: Work, signal: AbortSignal, { seconds }: { seconds: number }): Promise<void> {
  // A second run starts afresh, and shows nothing until it has caught up.
  const keep = (reply: object) => {
    const found = reply as Review;
    const known = store.work.review?.found;
    if (known && judgedCount(found) >= judgedCount(known)) amendReview({ found });
  };
  try {
    keep(await runInWorker('review', { record: { ...puzzle.record, moves } }, { ...limitsOf(seconds), caption: true }, signal, keep));
    amendReview({ run: undefined });
  } catch (error) {
    if (!signal.aborted) store.amend({ review: undefined });
    report(error);
  }
}

// A finished review that was saved without its words is run again for them.
function dueRun({ review }: Work): { seconds: number } | undefined {
  if (!review?.isOpen) return undefined;
  return review.run ?? (review.found.caption || review.found.stopped ? undefined : AGAIN);
}

export const followReview = follower(dueRun, judge);
