// A puzzle after some moves, and how to point at the next one. The library plays them.
import type { Move } from '../module/types.js';
import type { Scene } from './board-view.js';
import { isStencil } from './games.js';
import { library } from './library.js';
import type { Paints } from './paints.js';
import { cellOf, type Drawn, edited, type Puzzle } from './puzzle.js';

export type DrawnPuzzle = Puzzle & { record: Drawn };

const MOST_MARKS = 500;

export function positionAfter({ record, game }: DrawnPuzzle, moves: readonly Move[]): Drawn {
  const [first] = moves;
  if (!first) return record;
  if (isStencil(game)) return { ...record, grid: edited(record.grid, moves) };
  const { grid = [] } = library.run('replay', { record: { ...record, moves } }).result;
  return { ...record, grid, origin: record.origin === 'best' ? [first.row, first.col] : record.origin };
}

/** Throws if the rule does not fit the board. */
export function isSolved({ game }: Puzzle, record: Drawn): boolean {
  if (!isStencil(game)) return library.run('replay', { record }, { moves: [] }).result.solved;
  return library.run('stencil', { record }, { count_only: true, time_limit: 0.05 }).result.count === 0;
}

/** All the zones of a stencil but the last, whose border the others draw. None if its shape does not fit. */
export function zonesOf({ record, game }: Puzzle): number[][] {
  const zones: number[][] = [];
  try {
    if (isStencil(game)) library.call('zones', { record }).forEach((zone, cell) => (zones[zone] ??= []).push(cell));
  } catch {
    return []; // The solution says why.
  }
  return zones.slice(0, -1).filter(Boolean);
}

/** A position with the first of the `coming` moves marked; and for a stencil, the others too. */
export function sceneOf(puzzle: Puzzle, record: Drawn, paints: Paints, coming: readonly Move[]): Scene {
  const [move] = coming;
  if (!move || isStencil(puzzle.game)) {
    const marks = coming
      .slice(0, MOST_MARKS)
      .map((edit) => ({ cell: cellOf(record, edit), paint: paints(edit.color), isLater: edit !== move }));
    return { record, paints, outlined: zonesOf(puzzle), marks };
  }
  const { deepest, cells } = library.call('region', { record: { ...record, moves: [move] } });
  const cell = record.origin === undefined || record.origin === 'any' ? deepest : cellOf(record, move);
  return { record, paints, outlined: [cells], marks: [{ cell, paint: paints(move.color) }] };
}
