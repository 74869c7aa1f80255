// Solving, reviewing and rating. Each search belongs to one problem, runs while a screen shows it, and keeps what it
// has found however it ends.
import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { BoardRecord, Results } from '../../module/calls.js';
import type { FloodResult, Move, Rating, Review, Why } from '../../module/types.js';
import { limitsOf, runInWorker } from '../library.js';
import { loadFinding, saveFinding } from '../shelf/device.js';
import { type Answer, improved } from './answer.js';
import { gameNamed, type Problem, problemOf } from './games.js';

interface Task<Found> {
  command: keyof Results;
  record: BoardRecord;
  /** What was found is used again only for the same text. */
  problem: string;
  seconds: number;
  options?: object;
  /** Where on the device to keep what is found. */
  key?: string;
  merge(known: Found | undefined, result: never): Found;
}

export type Judged = Pick<Review, 'par' | 'steps'>;

const SECONDS = { solve: 60, hint: 3, review: 30, rate: 10, why: 10 };
const SECONDS_BETWEEN_SAVES = 2;

export class Search<Found> {
  readonly found = signal<Found | undefined>(undefined);
  readonly failure = signal<unknown>(undefined);
  readonly isRunning = signal(false);
  #run = new AbortController();

  constructor(readonly task?: Task<Found>) {
    this.isRunning.value = task !== undefined;
  }

  async start(): Promise<void> {
    const { task } = this;
    const { signal } = this.#run;
    const kept = task?.key === undefined ? undefined : await loadFinding<Found>(task.key);
    if (!task || signal.aborted) return;
    const isKnown = kept?.problem === task.problem;
    if (isKnown) this.found.value = kept.found;
    if (isKnown && kept.isOver) this.isRunning.value = false;
    else await this.resume(task.seconds);
  }

  /** By default with no time limit. */
  async resume(seconds = 0): Promise<void> {
    const { task } = this;
    if (!task) return;
    const { signal } = (this.#run = new AbortController());
    const take = (result: object) => (this.found.value = task.merge(this.found.value, result as never));
    const saving = window.setInterval(() => this.#save(false), 1000 * SECONDS_BETWEEN_SAVES);
    this.isRunning.value = true;
    try {
      take(await runInWorker(task.command, { record: task.record }, { ...task.options, ...limitsOf(seconds) }, signal, take));
      this.stop();
    } catch (error) {
      if (signal.aborted) return;
      this.failure.value = error;
      this.isRunning.value = false;
    } finally {
      window.clearInterval(saving);
    }
  }

  stop(): void {
    this.leave();
    this.isRunning.value = false;
    this.#save(true);
  }

  /** It goes on when it is next shown. */
  leave(): void {
    this.#run.abort();
  }

  #save(isOver: boolean): void {
    if (this.task?.key) saveFinding(this.task.key, { problem: this.task.problem, found: this.found.value, isOver });
  }
}

function useSearch<Found>(task: Task<Found> | undefined): Search<Found> {
  const search = useMemo(() => new Search(task), [task?.key, task?.problem]);
  useLayoutEffect(() => {
    void search.start();
    return () => search.leave();
  }, [search]);
  return search;
}

function solving(puzzle: Problem, seconds: number, key?: string): Task<Answer> {
  return { command: gameNamed(puzzle.game).command, record: puzzle.record, problem: problemOf(puzzle), seconds, key, merge: improved };
}

export const judgedCount = (review?: Judged): number => review?.steps.filter(({ lost }) => lost !== undefined).length ?? 0;
export const reviewedGame = (puzzle: Problem, moves: readonly Move[]): string => problemOf(puzzle) + JSON.stringify(moves);

export const useAnswer = (id: string, puzzle?: Problem) => useSearch(puzzle && solving(puzzle, SECONDS.solve, `${id} answer`));
export const useHint = (position?: Problem) => useSearch(position && solving(position, SECONDS.hint));

/** It solves the board again, so it is only for one who asks. */
export function useReason(puzzle?: Problem): Search<Why | undefined> {
  const merge = (_: unknown, { why }: FloodResult) => why;
  return useSearch<Why | undefined>(puzzle && { ...solving(puzzle, SECONDS.why), options: { why: true }, merge });
}

export function useRating(puzzle?: Problem): Search<Rating> {
  const merge = (_: unknown, rating: Rating) => rating;
  return useSearch<Rating>(puzzle && { command: 'rate', record: puzzle.record, problem: problemOf(puzzle), seconds: SECONDS.rate, merge });
}

export function useReview(id: string, puzzle: Problem, moves: readonly Move[]): Search<Judged> {
  return useSearch({
    command: 'review',
    record: { ...puzzle.record, moves },
    problem: reviewedGame(puzzle, moves),
    seconds: SECONDS.review,
    key: `${id} review`,
    // A second run starts afresh, and shows nothing until it has caught up.
    merge: (known: Judged | undefined, review: Review) => (known && judgedCount(known) > judgedCount(review) ? known : review),
  });
}
