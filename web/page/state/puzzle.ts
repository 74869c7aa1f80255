import type { BoardRecord, Cell, Reading, ScreenColors } from '../../module/calls.js';
import type { Color, Tiling } from '../../module/types.js';
import type { Corner } from './games.js';

export interface Place {
  row: number;
  col: number;
}

/** A picture's file on the device, and the size at which it is read. */
export interface Picture {
  file: string;
  width: number;
  height: number;
}

export interface Photo {
  picture: Picture;
  reading: Reading;
  /** The board as it was read. The reading numbers its cells. */
  grid: Cell[][];
  tiling: Tiling;
  /** Those that may have been misread, and that the visitor has not settled. */
  doubtful: readonly number[];
}

/** A board with its rule and its colors. It is never changed, which is what makes undo simple. */
export interface Puzzle {
  record: BoardRecord;
  /** By name. */
  game: string;
  /** The colors on offer, which may be more than the board has. */
  palette: readonly Color[];
  screenColors: ScreenColors;
  /** How many moves the game allows. */
  limit?: number;
  /** The page made it and the visitor has not painted on it, so picking a game may replace it. */
  isStock?: boolean;
  photo?: Photo;
  /** What the pasted test expects of this problem. */
  stated?: { record: BoardRecord; game: string; count: number };
  /** The board with the cells that resizing has cut off, for it to bring back, and the corner that its start was in. */
  uncut?: { grid: Cell[][]; corner?: Corner };
}

export type Drawn = BoardRecord & { grid: Cell[][] };

export const MOST_DRAWN_SIDE = 100;
export const COLOR_NAMES = 'red blue yellow green purple orange cyan pink brown white magenta teal'.split(' ');

export function sizeOf({ grid = [] }: BoardRecord): { rows: number; cols: number } {
  return { rows: grid.length, cols: grid[0]?.length ?? 0 };
}

export function isDrawn(record: BoardRecord): record is Drawn {
  const { rows, cols } = sizeOf(record);
  return rows > 0 && Math.max(rows, cols) <= MOST_DRAWN_SIDE;
}

export function placeOf(record: BoardRecord, cell: number): Place {
  const { cols } = sizeOf(record);
  return { row: Math.floor(cell / cols), col: cell % cols };
}

export function cellOf(record: BoardRecord, { row, col }: Place): number {
  return row * sizeOf(record).cols + col;
}

/** The cell that every click is on, if the rule fixes one. */
export function fixedOrigin({ origin }: BoardRecord): Place | undefined {
  return Array.isArray(origin) ? { row: origin[0], col: origin[1] } : undefined;
}

/** Nothing for a hole, or a place off the board. */
export function colorAt({ grid }: BoardRecord, { row, col }: Place): Color | undefined {
  return grid?.[row]?.[col] ?? undefined;
}

/** The doubtful cells of the photo that the board still has. */
export function doubtsOn({ record, photo }: Puzzle): number[] {
  const { rows, cols } = sizeOf(record);
  const places = photo?.doubtful.map((cell) => placeOf(photo, cell)) ?? [];
  return places.filter(({ row, col }) => row < rows && col < cols).map((place) => cellOf(record, place));
}

/** As the library sees it, 1 and "1" are one color. */
export function sameColor(a: Cell | undefined, b: Cell | undefined): boolean {
  return a == null || b == null ? a === b : String(a) === String(b);
}

export function distinct(cells: readonly (Cell | undefined)[]): Color[] {
  const byName = new Map<string, Color>();
  for (const cell of cells) if (cell != null && !byName.has(String(cell))) byName.set(String(cell), cell);
  return [...byName.values()];
}

export function colorsOn(record: BoardRecord): Color[] {
  return distinct(record.grid?.flat() ?? record.colors ?? []);
}

export function puzzleOf(record: BoardRecord, game: string, screenColors: ScreenColors = {}, first: readonly Color[] = []): Puzzle {
  const palette = distinct([...first, ...colorsOn(record), record.target, ...(record.palette ?? [])]);
  if (palette.every((color) => typeof color === 'number')) palette.sort((a, b) => a - b);
  return { record, game, palette, screenColors };
}

export function withRecord(puzzle: Puzzle, changes: BoardRecord): Puzzle {
  return { ...puzzle, record: { ...puzzle.record, ...changes } };
}

/** What does not change is shared with `grid`, so that the steps to undo take little room. */
export function edited(grid: Cell[][], edits: readonly (Place & { color: Cell })[]): Cell[][] {
  let result = grid;
  for (const { row, col, color } of edits) {
    const cells = result[row];
    if (cells && col < cells.length && !sameColor(cells[col], color)) result = result.with(row, cells.with(col, color));
  }
  return result;
}

export function gridOf(rows: number, cols: number, cellAt: (row: number, col: number) => Cell): Cell[][] {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => cellAt(row, col)));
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
