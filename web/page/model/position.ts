// A puzzle after some moves. The library plays them.
import type { BoardRecord } from '../../module/calls.js';
import type { Move } from '../../module/types.js';
import { library } from '../library.js';
import { isStencil } from './games.js';
import { edited } from './painting.js';
import type { Drawn, Puzzle } from './puzzle.js';

/** The puzzle must be a grid. */
export function positionAfter(puzzle: Puzzle, moves: readonly Move[]): Drawn {
  const { record } = puzzle;
  const [first] = moves;
  if (!first || isStencil(puzzle)) return { ...record, grid: edited(record.grid ?? [], moves) };
  const { grid = [] } = library.run('replay', { record: { ...record, moves } }).result;
  return { ...record, grid, origin: record.origin === 'best' ? [first.row, first.col] : record.origin };
}

/** Throws if the rule does not fit the board. */
export function isSolved(puzzle: Puzzle, record: BoardRecord): boolean {
  if (!isStencil(puzzle)) return library.run('replay', { record }, { moves: [] }).result.solved;
  return library.run('stencil', { record }, { count_only: true, time_limit: 0.05 }).result.count === 0;
}
