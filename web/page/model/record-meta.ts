// What the page keeps in a record's `meta`, so that a link or a file brings back the same puzzle.
import type { BoardRecord, ScreenColors } from '../../module/calls.js';
import type { Color } from '../../module/types.js';
import { TABLES } from '../library.js';
import { type Puzzle, puzzleOf } from './puzzle.js';

export interface Meta {
  game: string | undefined;
  screenColors: ScreenColors;
  palette: Color[];
  limit: number | undefined;
  play: boolean;
  transposed: boolean;
  /** As the board came with it, true or not. */
  par: number | undefined;
}

/** The record's own `meta` is left out: its par, for one, may no longer be true. */
export function withMeta({ record, game, screenColors, palette, doubtful, limit, isTransposed }: Puzzle, play: boolean): BoardRecord {
  const colors = Object.keys(screenColors).length > 0 ? screenColors : undefined;
  const isImplied = String(puzzleOf(record, game).palette) === String(palette);
  const doubts = doubtful.length > 0 ? { colors: screenColors, doubtful: doubtful.map(({ row, col }) => [row, col]) } : {};
  return { ...record, meta: { game, colors, palette: isImplied ? undefined : palette, limit, play: play || undefined, transposed: isTransposed === true || undefined, ...doubts } };
}

export function membersOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

/** A record's `meta` may hold anything. */
export function metaOf(record: BoardRecord): Meta {
  const { game, colors, palette, limit, played, play, transposed, par } = membersOf(record.meta);
  const isLook = (entry: [string, unknown]): entry is [string, string] =>
    typeof entry[1] === 'string' && /^#[0-9a-f]{6}$/i.test(entry[1]);
  const isColor = (color: unknown): color is Color => Number.isSafeInteger(color) || (typeof color === 'string' && /[^\s.]/.test(color));
  const isCount = (count: unknown): count is number => Number.isSafeInteger(count) && Number(count) >= 0;
  const named = TABLES.games.find(({ name }) => name === game)?.name;
  return {
    game: named,
    screenColors: Object.fromEntries(Object.entries(membersOf(colors)).filter(isLook)),
    palette: named && Array.isArray(palette) ? palette.filter(isColor) : [],
    limit: isCount(limit) ? limit - (isCount(played) ? played : 0) : undefined,
    play: play === true,
    transposed: transposed === true,
    par: isCount(par) ? par : undefined,
  };
}
