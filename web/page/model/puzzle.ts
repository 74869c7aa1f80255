import type { BoardRecord, Cell, Point, Reading, ScreenColors } from '../../module/calls.js';
import type { Color } from '../../module/types.js';

export interface Place {
  row: number;
  col: number;
}

export interface Size {
  rows: number;
  cols: number;
}

/** A picture's file on the device, and the size at which it is read. */
export interface Picture {
  file: string;
  width: number;
  height: number;
}

/** What the visitor said of one spot of a picture. It outlasts the reading that it was made on. */
export interface Correction {
  at: Point;
  color: Cell;
  /** Another reading may give the color another name. */
  look?: string;
}

/** The picture that a board was read from, and the size that it was read at. */
export interface Photo extends Pick<Reading, 'box' | 'centers'>, Size {
  picture: Picture;
  corrections: readonly Correction[];
  /** The start, while it lies outside the reading. */
  start?: Point;
}

/** A board with its rule and its colors. It is never changed, which is what makes undo simple. */
export interface Puzzle {
  record: BoardRecord;
  /** By name. */
  game: string;
  /** The colors on offer, which may be more than the board has. */
  palette: readonly Color[];
  screenColors: ScreenColors;
  /** The cells that may have been misread, and that the visitor has not settled. */
  doubtful: readonly Place[];
  /** How many moves the game allows. */
  limit?: number;
  photo?: Photo;
  /** Its rows run down the page, as they do in its picture. */
  isTransposed?: boolean;
  /** What a pasted test expects of that problem. */
  stated?: { problem: string; count: number };
}

export type Drawn = BoardRecord & { grid: Cell[][] };

export const MOST_DRAWN_SIDE = 100;
export const COLOR_NAMES = 'red blue yellow green purple orange cyan pink brown white magenta teal'.split(' ');

export function sizeOf({ grid = [] }: BoardRecord): Size {
  return { rows: grid.length, cols: grid[0]?.length ?? 0 };
}

export function isDrawn(record: BoardRecord): record is Drawn {
  const { rows, cols } = sizeOf(record);
  return rows > 0 && Math.max(rows, cols) <= MOST_DRAWN_SIDE;
}

export const placeOf = ({ cols }: Size, cell: number): Place => ({ row: Math.floor(cell / cols), col: cell % cols });
export const cellOf = ({ cols }: Size, { row, col }: Place): number => row * cols + col;
export const isWithin = ({ rows, cols }: Size, { row, col }: Place): boolean => row < rows && col < cols;

/** From a place of the record to where the visitor sees it, or back. */
export const turned = ({ isTransposed }: Puzzle, { row, col }: Place): Place => (isTransposed ? { row: col, col: row } : { row, col });

/** The cell that every move is on, if the rule fixes one. */
export function startOf({ origin }: BoardRecord): Place | undefined {
  return Array.isArray(origin) ? { row: origin[0], col: origin[1] } : undefined;
}

/** Nothing for a wall, or a place off the board. */
export function colorAt({ grid }: BoardRecord, { row, col }: Place): Color | undefined {
  return grid?.[row]?.[col] ?? undefined;
}

export function pointIn(photo: Photo, place: Place): Point | undefined {
  return isWithin(photo, place) ? photo.centers[cellOf(photo, place)] : undefined;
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

export function puzzleOf(record: BoardRecord, game: string, first: readonly Color[] = []): Puzzle {
  const palette = distinct([...first, ...colorsOn(record), record.target, ...(record.palette ?? [])]);
  if (palette.every((color) => typeof color === 'number')) palette.sort((a, b) => a - b);
  return { record, game, palette, screenColors: {}, doubtful: [] };
}

export function withRecord(puzzle: Puzzle, changes: BoardRecord): Puzzle {
  return { ...puzzle, record: { ...puzzle.record, ...changes } };
}

export function gridOf({ rows, cols }: Size, cellAt: (place: Place) => Cell): Cell[][] {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => cellAt({ row, col })));
}
