// The changes that a visitor can make to a puzzle's cells.
import type { Cell } from '../../module/calls.js';
import type { Color } from '../../module/types.js';
import { cornerAt, placeAt, withStart } from './games.js';
import { COLOR_NAMES, gridOf, isWithin, type Photo, type Place, pointIn, type Puzzle, sameColor, type Size, startOf } from './puzzle.js';

export type Edit = Place & { color: Cell };

/** What does not change is shared with `grid`, so that the steps to undo take little room. */
export function edited(grid: Cell[][], edits: readonly Edit[]): Cell[][] {
  let result = grid;
  for (const { row, col, color } of edits) {
    const cells = result[row];
    if (cells && col < cells.length && !sameColor(cells[col], color)) result = result.with(row, cells.with(col, color));
  }
  return result;
}

function corrected(photo: Photo, edits: readonly Edit[], { screenColors }: Puzzle): Photo {
  const bySpot = new Map(photo.corrections.map((correction) => [String(correction.at), correction]));
  for (const { color, ...place } of edits) {
    const at = pointIn(photo, place);
    if (at) bySpot.set(String(at), { at, color, look: screenColors[String(color)] });
  }
  return { ...photo, corrections: [...bySpot.values()] };
}

/** Painting a doubtful cell settles it, even in the color that it has. Returns `puzzle` if nothing changes. */
export function painted(puzzle: Puzzle, edits: readonly Edit[]): Puzzle {
  const { record, photo } = puzzle;
  const grid = edited(record.grid ?? [], edits);
  const settled = new Set(edits.map(({ row, col }) => `${row},${col}`));
  const doubtful = puzzle.doubtful.filter(({ row, col }) => !settled.has(`${row},${col}`));
  if (grid === record.grid && doubtful.length === puzzle.doubtful.length) return puzzle;
  return { ...puzzle, record: { ...record, grid }, doubtful, photo: photo && corrected(photo, edits, puzzle) };
}

export function confirmed(puzzle: Puzzle): Puzzle {
  return painted(puzzle, puzzle.doubtful.map((place) => ({ ...place, color: puzzle.record.grid?.[place.row]?.[place.col] ?? null })));
}

/** Every cell of one color becomes `to`, which may be a wall, and the color is gone. */
export function recolored(puzzle: Puzzle, from: Color, to: Cell): Puzzle {
  const { grid = [], target } = puzzle.record;
  const edits = grid.flatMap((cells, row) => cells.flatMap((color, col) => (sameColor(color, from) ? { row, col, color: to } : [])));
  const changed = painted(puzzle, edits);
  return {
    ...changed,
    record: { ...changed.record, target: sameColor(target, from) ? (to ?? undefined) : target },
    palette: puzzle.palette.filter((color) => !sameColor(color, from)),
  };
}

/** New cells take the first color. A start in a corner stays in it. */
export function resized(puzzle: Puzzle, size: Size): Puzzle {
  const { record, palette } = puzzle;
  const grid = gridOf(size, ({ row, col }) => (record.grid?.[row]?.[col] === undefined ? (palette[0] ?? null) : record.grid[row][col]));
  const sized = { ...puzzle, record: { ...record, grid }, doubtful: puzzle.doubtful.filter((place) => isWithin(size, place)) };
  const start = startOf(record);
  if (!start) return sized;
  const corner = cornerAt(puzzle, start);
  const nearest = { row: Math.min(start.row, size.rows - 1), col: Math.min(start.col, size.cols - 1) };
  return withStart(sized, corner ? placeAt(sized, corner) : nearest);
}

/** A color that the palette lacks, of the same kind as those it has. */
export function spareColor(palette: readonly Color[]): Color {
  const isFree = (color: Color) => !palette.some((own) => String(own).toLowerCase() === String(color).toLowerCase());
  const areLetters = palette.every((color) => String(color).length === 1);
  const names = areLetters ? 'R B Y G P O C N W M T L'.split(' ') : COLOR_NAMES;
  const name = palette.every((color) => typeof color === 'number') ? undefined : names.find(isFree);
  let number = 0;
  while (!isFree(number)) number++;
  return name ?? number;
}
