import type { BoardRecord, Game, ScreenColors } from '../module/calls.js';
import { GAMES } from './games.js';

/** What the page takes from a record's `meta`, which may hold anything. */
export interface Meta {
  game: Game | undefined;
  screenColors: ScreenColors;
  play: boolean;
}

function membersOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

export function metaOf(record: BoardRecord): Meta {
  const { game, colors, play } = membersOf(record.meta);
  const isLook = (entry: [string, unknown]): entry is [string, string] =>
    typeof entry[1] === 'string' && /^#[0-9a-f]{6}$/i.test(entry[1]);
  return {
    game: GAMES.find(({ name }) => name === game),
    screenColors: Object.fromEntries(Object.entries(membersOf(colors)).filter(isLook)),
    play: play === true,
  };
}
