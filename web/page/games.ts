import type { BoardRecord, Game } from '../module/commands.js';
import { library } from './library.js';
import { colorsOn, sizeOf } from './puzzle.js';

// The library's table lists the flood games.
const LETTER_Y: Game = {
  name: 'letter-y',
  title: 'Letter Y',
  tiling: 'square',
  fromCorner: false,
  hasTarget: false,
  rows: 7,
  cols: 7,
  colors: 3,
};

const ORDER = ['overflowing-palette', 'kami', 'kami2', 'flood-it', 'bucket-fill'];

export const GAMES = [
  ...library.call('games', {}).sort((a, b) => ORDER.indexOf(a.name) - ORDER.indexOf(b.name)),
  LETTER_Y,
];

export function isStencil(game: Game): boolean {
  return game === LETTER_Y;
}

export function gameNamed(name: string): Game {
  const game = GAMES.find((each) => each.name === name);
  if (!game) throw new Error(`there is no game "${name}"`);
  return game;
}

/** The same cells under a game's tiling and rule. */
export function underGame(record: BoardRecord, game: Game): BoardRecord {
  if (!record.grid) return { ...record, origin: game.fromCorner ? 0 : undefined };
  return { ...record, tiling: game.tiling, origin: game.fromCorner ? [0, 0] : undefined };
}

/** The game that a record's own keys call for, if they do. */
export function gameStatedBy(record: BoardRecord): Game | undefined {
  if (record.shape ?? record.mask ?? record.differ ?? record.palette) return LETTER_Y;
  if (record.origin !== undefined && record.origin !== 'any') return gameNamed('flood-it');
  return record.tiling === 'triangle' ? gameNamed('kami2') : undefined;
}

/** The game whose boards are most like this one. */
export function guessGame(record: BoardRecord, isScreenshot = false): Game {
  const { rows, cols } = sizeOf(record);
  const fits = (game: Game) =>
    (game.rows === rows && game.cols === cols) || (game.rows === cols && game.cols === rows);
  // Text says nothing of an origin, so it keeps the command line's rule; but Flood-It's screenshots are easy to tell.
  if (isScreenshot && rows === cols && colorsOn(record).length > 4) return gameNamed('flood-it');
  const isCandidate = (game: Game) => game.tiling === 'square' && !isStencil(game) && (isScreenshot || !game.fromCorner);
  return GAMES.find((game) => isCandidate(game) && fits(game)) ?? gameNamed('bucket-fill');
}
