// What to draw of a position. The page and the saved picture both draw from this.
import type { Cell } from '../../module/calls.js';
import type { Move } from '../../module/types.js';
import { library } from '../library.js';
import { isStencil } from '../model/games.js';
import { cellOf, type Drawn, type Puzzle, startOf } from '../model/puzzle.js';
import { type Geometry, geometryOf } from './geometry.js';
import { type Paint, type Paints, paintsOf } from './paints.js';

/** A cell to tap, and the color that it is to take. */
export interface Mark {
  cell: number;
  paint: Paint;
  /** It sits in the cell's corner, where it hides no symbol. */
  isInCorner?: boolean;
}

export interface Scene {
  record: Drawn;
  geometry: Geometry;
  colors: Cell[];
  paints: Paints;
  /** Its cells are edited one by one, so each always bears its symbol. */
  isByCell: boolean;
  /** Groups of cells to draw a line around. */
  outlined: (readonly number[])[];
  marks: Mark[];
  doubtful: number[];
  /** The start, or the next cell to edit. */
  ringed?: number;
}

const MOST_MARKS = 500;
const MOST_CELLS_WITH_SYMBOLS = 2500;
/** On a larger board each region has one symbol, which is calmer. */
const MOST_CELLS_EACH_WITH_ONE = 36;

/** All the zones of a stencil but the last, whose border the others draw. None if its shape does not fit. */
function zonesOf({ record }: Puzzle): number[][] {
  const zones: number[][] = [];
  try {
    library.call('zones', { record }).forEach((zone, cell) => (zones[zone] ??= []).push(cell));
  } catch {
    return []; // The verdict says why.
  }
  return zones.slice(0, -1).filter(Boolean);
}

/** A position with the first of the `coming` moves marked; and for a stencil, the others too. */
export function sceneOf(puzzle: Puzzle, record: Drawn, coming: readonly Move[] = [], paints = paintsOf(puzzle)): Scene {
  const geometry = geometryOf(record, puzzle.isTransposed);
  const colors = record.grid.flat();
  const doubtful = puzzle.doubtful.map((place) => cellOf(geometry, place));
  const scene = { record, geometry, colors, paints, doubtful, isByCell: isStencil(puzzle), outlined: [], marks: [] };
  if (isStencil(puzzle)) {
    const marks = coming.slice(0, MOST_MARKS).map((edit) => ({ cell: cellOf(geometry, edit), paint: paints(edit.color), isInCorner: true }));
    return { ...scene, outlined: zonesOf(puzzle), marks, ringed: marks[0]?.cell };
  }
  const [move] = coming;
  const start = startOf(record);
  if (!move) return { ...scene, ringed: start && cellOf(geometry, start) };
  const region = geometry.regionAt(colors, cellOf(geometry, move));
  const cell = record.origin === undefined || record.origin === 'any' ? geometry.deepest(region) : cellOf(geometry, move);
  return { ...scene, outlined: [region], marks: [{ cell, paint: paints(move.color) }] };
}

/** An SVG path for each color. */
export function shapesOf({ geometry, colors, paints }: Scene): { path: string; paint: Paint }[] {
  const byColor = new Map<string, number[]>();
  for (const [cell, color] of colors.entries()) {
    if (color !== null && !byColor.get(String(color))?.push(cell)) byColor.set(String(color), [cell]);
  }
  return [...byColor].map(([color, own]) => ({ path: geometry.shape(own), paint: paints(color) }));
}

export function symbolsOf({ geometry, colors, paints, isByCell }: Scene): { cell: number; paint: Paint }[] {
  if (colors.length > MOST_CELLS_WITH_SYMBOLS) return [];
  const cells = isByCell || colors.length <= MOST_CELLS_EACH_WITH_ONE ? [...colors.keys()] : geometry.regions(colors).map((region) => geometry.deepest(region));
  return cells.flatMap((cell) => (colors[cell] == null ? [] : { cell, paint: paints(colors[cell]) }));
}

/** In cell widths. */
export function measuresOf({ width, height, inradius }: Geometry): { symbol: number; mark: number; pen: number } {
  const side = Math.max(width, height, 5);
  return { symbol: 0.16 + 0.52 * inradius, mark: Math.max(0.3, side / 30), pen: side / 210 };
}
