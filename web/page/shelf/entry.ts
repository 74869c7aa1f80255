// One board on the shelf, with all that the visitor has done with it. It is plain data, which device.ts keeps.
import type { AnyMove, Diagnostic } from '../../module/calls.js';
import type { Move } from '../../module/types.js';
import { type Puzzle, sizeOf } from '../model/puzzle.js';

export const VIEWS = ['solve', 'check', 'adjust', 'play', 'review', 'design'] as const;

export type View = (typeof VIEWS)[number];
export type Question = 'rule' | 'start' | 'target';

/** What Undo brings back. */
export interface Work {
  puzzle: Puzzle;
  /** What the visitor must say of the rule before there can be an answer. */
  question?: Question;
  /** The game in Play. */
  moves: readonly Move[];
  /** How many of the solution's moves have been made. */
  step: number;
  /** Past step 0, the solution that is being followed. The search may have a shorter one by now. */
  followed?: readonly AnyMove[];
}

/** How a text is to be read. */
export interface TextOptions {
  is_typed: boolean;
  options?: Record<string, unknown>;
}

/** A board's place in a text that has several. */
export interface Batch extends TextOptions {
  file: string;
  count: number;
  index: number;
}

export interface Entry {
  id: string;
  /** Each change has its own. */
  revision: string;
  made: number;
  changed: number;
  /** The screen on which it was last changed. */
  view: View;
  work: Work;
  past: readonly Work[];
  future: readonly Work[];
  /** What was set aside in reading it. */
  notes?: readonly Partial<Diagnostic>[];
  batch?: Batch;
  /** It came as a puzzle, so its answer is shown only after a question. */
  isHidden?: boolean;
  /** It is one of the page's levels, and stays as it is. */
  isLevel?: boolean;
  /** The visitor asked for a hint at this position of the game. */
  isHinted?: boolean;
  /** The fewest moves that the visitor has solved it in. */
  best?: number;
}

const MOST_UNDOS = 200;
const MOST_PAST_CELLS = 2_000_000;

export const newId = (): string => Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');

export function workOn(puzzle: Puzzle, question?: Question): Work {
  return { puzzle, question, moves: [], step: 0 };
}

export function entryOf(work: Work, view: View, rest: Partial<Entry> = {}): Entry {
  const now = Date.now();
  return { id: newId(), revision: newId(), made: now, changed: now, view, work, past: [], future: [], ...rest };
}

export function filesOf({ work, batch }: Entry): string[] {
  return [work.puzzle.photo?.picture.file, batch?.file].filter((file) => file !== undefined);
}

/** The steps to undo once the present one has joined them. The last is kept whatever its size. */
export function pastOf({ past, work }: Entry): Work[] {
  const { rows, cols } = sizeOf(work.puzzle.record);
  return [...past, work].slice(-Math.min(MOST_UNDOS, Math.ceil(MOST_PAST_CELLS / Math.max(1, rows * cols))));
}
