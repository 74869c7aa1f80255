import type { BoardRecord, Cell, Game, ScreenColors, Reading } from '../module/calls.js';
import type { Color, Move } from '../module/types.js';

export interface Photo {
  picture: HTMLCanvasElement;
  reading: Reading;
  cols: number;
}

/** A board with its rule and its colors. It is never changed, which is what makes undo simple. */
export interface Puzzle {
  record: BoardRecord;
  game: Game;
  /** The colors on offer, which may be more than the board has. */
  palette: readonly Color[];
  screenColors: ScreenColors;
  /** The page made it and the visitor has not painted on it, so picking a game may replace it. */
  isStock?: boolean;
  /** It is one of several boards in the last text. */
  isFromBatch?: boolean;
  photo?: Photo;
  /** What the pasted test expects of this very record. */
  stated?: { record: BoardRecord; game: Game; answer: unknown };
  /** Cells of the photo that may have been misread, in row order. */
  doubtful?: readonly number[];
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

export function placeOf(record: BoardRecord, cell: number): { row: number; col: number } {
  const { cols } = sizeOf(record);
  return { row: Math.floor(cell / cols), col: cell % cols };
}

export function cellOf(record: BoardRecord, { row, col }: { row: number; col: number }): number {
  return row * sizeOf(record).cols + col;
}

/** The cell that every click is on, if the rule fixes one. */
export function fixedOrigin({ origin }: BoardRecord): { row: number; col: number } | undefined {
  return Array.isArray(origin) ? { row: origin[0], col: origin[1] } : undefined;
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

export function puzzleOf(record: BoardRecord, game: Game, screenColors: ScreenColors = {}): Puzzle {
  const palette = distinct([...colorsOn(record), record.target, ...(record.palette ?? [])]);
  if (palette.every((color) => typeof color === 'number')) palette.sort((a, b) => a - b);
  return { record, game, palette, screenColors };
}

export function withRecord(puzzle: Puzzle, changes: BoardRecord): Puzzle {
  return { ...puzzle, record: { ...puzzle.record, ...changes } };
}

export function edited(grid: Cell[][], edits: readonly (Omit<Move, 'color'> & { color: Cell })[]): Cell[][] {
  const copy = grid.map((row) => [...row]);
  for (const { row, col, color } of edits) copy[row]?.splice(col, 1, color);
  return copy;
}

/** Keeps the cells that still fit, and fills the new ones with `color`. */
export function resized(grid: Cell[][], rows: number, cols: number, color: Cell): Cell[][] {
  const cellAt = (row: number, col: number) => (grid[row]?.[col] === undefined ? color : grid[row][col]);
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
