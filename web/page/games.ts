import type { BoardRecord, Game } from '../module/calls.js';
import { TABLES } from './library.js';

export const GAMES = TABLES.games;

export function isStencil(game: Game): boolean {
  return game.command === 'stencil';
}

export function gameNamed(name: string): Game {
  const game = GAMES.find((each) => each.name === name);
  if (!game) throw new Error(`there is no game "${name}"`);
  return game;
}

/** The same cells under a game's tiling and rule. A tiling that no game has is kept, since no game would bring it back. */
export function underGame(record: BoardRecord, game: Game): BoardRecord {
  const ruled = { ...record, only_target: game.onlyTarget || undefined };
  if (!record.grid) return { ...ruled, origin: game.fromCorner ? (record.vertex_names?.[0] ?? 0) : undefined };
  const isKept = record.tiling !== undefined && !GAMES.some(({ tiling }) => tiling === record.tiling);
  return { ...ruled, tiling: isKept ? record.tiling : game.tiling, origin: game.fromCorner ? [0, 0] : undefined };
}
