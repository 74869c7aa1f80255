// The rules that a puzzle can have.
import type { BoardRecord, Game } from '../../module/calls.js';
import { TABLES } from '../library.js';
import { type Place, type Puzzle, sizeOf, turned } from './puzzle.js';

export const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;

export type Corner = (typeof CORNERS)[number];
export type Problem = Pick<Puzzle, 'record' | 'game'>;

export function gameNamed(name: string): Game {
  const game = TABLES.games.find((each) => each.name === name);
  if (!game) throw new Error(`there is no game "${name}"`);
  return game;
}

export function isStencil({ game }: Pick<Puzzle, 'game'>): boolean {
  return gameNamed(game).command === 'stencil';
}

const spelledRecords = new WeakMap<BoardRecord, string>();

/** The same text for two puzzles only if they have the same answers. */
export function problemOf({ record, game }: Problem): string {
  let text = spelledRecords.get(record);
  if (text === undefined) {
    const { tiling = 'square', origin = 'any', only_target = false } = record;
    const keys = Object.entries({ ...record, tiling, origin, only_target, name: undefined, meta: undefined });
    text = JSON.stringify(keys.filter(([, value]) => value !== undefined).sort(([a], [b]) => (a < b ? -1 : 1)));
    spelledRecords.set(record, text);
  }
  return gameNamed(game).command + text;
}

/** Whether an answer to end in any color might pass for the level's. Text that names none asks for none. */
export function lacksTarget({ record, game, photo }: Puzzle): boolean {
  const { hasTarget, onlyTarget } = gameNamed(game);
  return record.target === undefined && (onlyTarget || (hasTarget && photo !== undefined));
}

export function couldBeLetter(record: BoardRecord): boolean {
  const { rows, cols } = sizeOf(record);
  return rows === cols && rows >= 3 && rows % 2 === 1 && (record.tiling ?? 'square') === 'square';
}

/** A corner is named as the visitor sees it. */
export function placeAt(puzzle: Puzzle, corner: Corner): Place {
  const { rows, cols } = sizeOf(puzzle.record);
  const last = turned(puzzle, { row: rows - 1, col: cols - 1 });
  return turned(puzzle, { row: corner.startsWith('top') ? 0 : last.row, col: corner.endsWith('left') ? 0 : last.col });
}

export function cornerAt(puzzle: Puzzle, { row, col }: Place): Corner | undefined {
  return CORNERS.find((corner) => placeAt(puzzle, corner).row === row && placeAt(puzzle, corner).col === col);
}

export function withStart(puzzle: Puzzle, { row, col }: Place): Puzzle {
  const { record, photo } = puzzle;
  return { ...puzzle, record: { ...record, origin: [row, col] }, photo: photo && { ...photo, start: undefined } };
}

/** The same cells under a game's rule. A start that there was stays. */
export function underGame(puzzle: Puzzle, game: string): Puzzle {
  const { fromCorner, onlyTarget } = gameNamed(game);
  const { record } = puzzle;
  const first: BoardRecord['origin'] = record.grid ? [0, 0] : (record.vertex_names?.[0] ?? 0);
  const origin = record.origin === undefined || record.origin === 'any' ? first : record.origin;
  return { ...puzzle, game, record: { ...record, only_target: onlyTarget || undefined, origin: fromCorner ? origin : undefined } };
}
