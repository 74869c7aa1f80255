// The changes that a visitor can make to a puzzle's cells. Each leaves it theirs.
import type { Cell } from '../../module/calls.js';
import type { Color } from '../../module/types.js';
import { cornerAt, cornerOf } from './games.js';
import { cellOf, edited, fixedOrigin, gridOf, type Place, type Puzzle, sameColor, sizeOf } from './puzzle.js';

/** Painting a doubtful cell settles it, even in the color that it has. Returns `puzzle` if nothing changes. */
export function painted(puzzle: Puzzle, edits: readonly (Place & { color: Cell })[]): Puzzle {
  const { record, photo } = puzzle;
  const grid = edited(record.grid ?? [], edits);
  const settled = new Set(photo && edits.filter(({ col }) => col < sizeOf(photo).cols).map((place) => cellOf(photo, place)));
  const doubtful = photo?.doubtful.filter((cell) => !settled.has(cell)) ?? [];
  if (grid === record.grid && doubtful.length === (photo?.doubtful.length ?? 0)) return puzzle;
  return { ...puzzle, record: { ...record, grid }, isStock: false, photo: photo && { ...photo, doubtful } };
}

/** Every cell of one color becomes `to`, which may be a hole, and the color is gone. */
export function recolored(puzzle: Puzzle, from: Color, to: Cell): Puzzle {
  const swap = (color: Cell) => (sameColor(color, from) ? to : color);
  const { grid = [], target = null } = puzzle.record;
  const edits = grid.flatMap((cells, row) => cells.flatMap((color, col) => (sameColor(color, from) ? { row, col, color: to } : [])));
  const changed = painted(puzzle, edits);
  return {
    ...changed,
    record: { ...changed.record, target: swap(target) ?? undefined },
    palette: puzzle.palette.filter((color) => !sameColor(color, from)),
    uncut: puzzle.uncut && { ...puzzle.uncut, grid: puzzle.uncut.grid.map((cells) => cells.map(swap)) },
  };
}

/** Cells that were cut off before come back, and new ones take `color`. A start in a corner stays in it. */
export function resized(puzzle: Puzzle, rows: number, cols: number, color: Cell): Puzzle {
  const { record } = puzzle;
  const [grid, before] = [record.grid ?? [], puzzle.uncut?.grid ?? []];
  const uncut = Array.from({ length: Math.max(grid.length, before.length) }, (_, row) => {
    const cells = grid[row] ?? [];
    return [...cells, ...(before[row] ?? []).slice(cells.length)];
  });
  const sized = { ...record, grid: gridOf(rows, cols, (row, col) => (uncut[row]?.[col] === undefined ? color : uncut[row][col])) };
  const origin = fixedOrigin(record);
  const corner = origin && cornerAt(record, origin, puzzle.uncut?.corner);
  if (origin) sized.origin = corner ? cornerOf(sized, corner) : [Math.min(origin.row, rows - 1), Math.min(origin.col, cols - 1)];
  return { ...puzzle, record: sized, uncut: { grid: uncut, corner }, isStock: false };
}
