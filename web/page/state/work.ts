// All that the visitor has done with one board: what Undo brings back.
import type { AnyMove } from '../../module/calls.js';
import type { Move, ReviewStep } from '../../module/types.js';
import { counted } from '../ui/words.js';
import { isStencil } from './games.js';
import { type Puzzle, sizeOf } from './puzzle.js';
import type { LevelRating } from './rating.js';
import type { GameReview } from './review.js';
import { type Search, started } from './search.js';

export type ModeName = 'edit' | 'solution' | 'play';
export type Question = 'rule' | 'start' | 'target';

/** `x` and `y` are the middle of the view, as parts of the width and of the height. */
export interface Zoom {
  scale: number;
  x: number;
  y: number;
}

/** How text is to be read. */
export interface TextOptions {
  is_typed: boolean;
  options?: Record<string, unknown>;
}

/** A text of several boards. */
export interface Batch extends TextOptions {
  file: string;
  count: number;
  index: number;
  /** The work on its other boards, by index. */
  visited: Record<number, Work | undefined>;
}

export interface Work {
  puzzle: Puzzle;
  mode: ModeName;
  /** What the visitor must say of the rule before there can be an answer. */
  question?: Question;
  search: Search;
  rating?: LevelRating;
  /** How many of the solution's moves have been made. */
  step: number;
  /** Past step 0, the solution that is being followed. The search may have a shorter one by now. */
  followed?: readonly AnyMove[];
  /** The game in Play. */
  moves: readonly Move[];
  /** From the position after those moves. */
  hint?: Search;
  /** The move that was once made from there, if a review has gone back to it. */
  mistake?: ReviewStep & { judgment?: string };
  review?: GameReview;
  zoom: Zoom;
  batch?: Batch;
}

export const WHOLE: Zoom = { scale: 1, x: 0.5, y: 0.5 };

const SEARCH_SECONDS = 60;

export function workOn(puzzle: Puzzle, mode: ModeName, question?: Question): Work {
  return { puzzle, mode, question, search: started(SEARCH_SECONDS), step: 0, moves: [], zoom: WHOLE };
}

type Problem = Pick<Puzzle, 'record' | 'game'>;

export function isSameProblem(a: Problem, b: Problem): boolean {
  const ruleOf = (problem: Problem) => {
    const { tiling = 'square', target, origin, only_target } = problem.record;
    return JSON.stringify([isStencil(problem), tiling, target, origin, only_target]);
  };
  return a.record.grid === b.record.grid && ruleOf(a) === ruleOf(b);
}

/** The answer and the game are kept only if the problem is still the same. */
export function withPuzzle(work: Work, puzzle: Puzzle): Work {
  if (isSameProblem(puzzle, work.puzzle)) return { ...work, puzzle };
  return { ...workOn(puzzle, work.mode, work.question), zoom: work.zoom, batch: work.batch };
}

/** What was found out about the game as it stood is dropped. */
export function withMoves(work: Work, moves: readonly Move[]): Work {
  return { ...work, moves, hint: undefined, mistake: undefined, review: undefined };
}

/** The work that is in `before` and not in `after`, in words. */
export function lossOf(before: Work, after: Work): string | undefined {
  if (after.moves.length < before.moves.length) return `your game of ${counted(before.moves.length, 'move')}`;
  return before.step > 0 && after.step === 0 ? 'your place in the solution' : undefined;
}

export function filesOf({ puzzle, batch }: Work): string[] {
  return [puzzle.photo?.picture.file, batch?.file].filter((file) => file !== undefined);
}

export function cellCountOf({ puzzle: { record } }: Work): number {
  const { rows, cols } = sizeOf(record);
  return record.colors?.length ?? rows * cols;
}
