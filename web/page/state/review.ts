import type { Move, Review } from '../../module/types.js';

/** The judging of the game in Play, which keeps what it has proved however it ends. */
export interface GameReview {
  /** It is kept while it is closed, until the game changes. */
  isOpen: boolean;
  /** While it runs. Each run has an object of its own, and `seconds` is 0 for no limit. */
  run?: { seconds: number };
  found: Pick<Review, 'status' | 'par' | 'steps' | 'stopped' | 'caption'>;
  /** The index of the move on show, once the visitor has picked one. */
  shown?: number;
}

const REVIEW_SECONDS = 30;

export function reviewOf(moves: readonly Move[]): GameReview {
  return { isOpen: true, run: { seconds: REVIEW_SECONDS }, found: { status: 'unknown', steps: moves.map((move) => ({ move })) } };
}

export function judgedCount({ steps }: GameReview['found']): number {
  return steps.filter(({ lost }) => lost !== undefined).length;
}

/** At first it is the earliest mistake. */
export function shownIndex({ shown, found }: GameReview): number {
  return shown ?? Math.max(0, found.steps.findIndex(({ better }) => better));
}
