import type { BoardRecord, Game } from '../../module/calls.js';
import { TABLES } from '../library.js';
import { type Place, type Puzzle, sizeOf } from './puzzle.js';

export const GAMES = TABLES.games;
export const CORNERS = ['top left', 'top right', 'bottom left', 'bottom right'] as const;

export type Corner = (typeof CORNERS)[number];

/** The visitor's choice of a rule. */
export interface Choice {
  game: string;
  corner?: Corner;
}

export function gameNamed(name: string): Game {
  const game = GAMES.find((each) => each.name === name);
  if (!game) throw new Error(`there is no game "${name}"`);
  return game;
}

export function isStencil({ game }: Choice): boolean {
  return gameNamed(game).command === 'stencil';
}

/** Whether an answer to end in any color might pass for the level's. Text that names none asks for none. */
export function lacksTarget({ record, game }: Puzzle, isFromPicture: boolean): boolean {
  const { hasTarget, onlyTarget } = gameNamed(game);
  return record.target === undefined && (onlyTarget || (hasTarget && isFromPicture));
}

export function cornerOf(record: BoardRecord, corner: Corner): [row: number, col: number] {
  const { rows, cols } = sizeOf(record);
  return [corner.startsWith('top') ? 0 : rows - 1, corner.endsWith('left') ? 0 : cols - 1];
}

/** On a board of one row or column a cell is in two corners, and `preferred` decides. */
export function cornerAt(record: BoardRecord, { row, col }: Place, preferred: Corner = 'top left'): Corner | undefined {
  return [preferred, ...CORNERS].find((corner) => String(cornerOf(record, corner)) === String([row, col]));
}

/** The same cells under a game's tiling and rule. A tiling that no game has is kept, since no game would bring it back. */
export function underGame(record: BoardRecord, { game: name, corner = 'top left' }: Choice): BoardRecord {
  const game = gameNamed(name);
  const ruled = { ...record, only_target: game.onlyTarget || undefined };
  if (!record.grid) return { ...ruled, origin: game.fromCorner ? (record.vertex_names?.[0] ?? 0) : undefined };
  const isKept = record.tiling !== undefined && !GAMES.some(({ tiling }) => tiling === record.tiling);
  return { ...ruled, tiling: isKept ? record.tiling : game.tiling, origin: game.fromCorner ? cornerOf(record, corner) : undefined };
}
