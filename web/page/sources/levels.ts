// The levels that come with the page, and the puzzle of the day.
import lines from '../../levels/chapters.jsonl';
import type { Board, LevelMeta } from '../../module/types.js';
import { library } from '../library.js';
import type { Puzzle } from '../model/puzzle.js';
import { entryOf, workOn } from '../shelf/entry.js';
import { save, shelf } from '../shelf/shelf.js';
import { go } from '../ui/navigation.js';
import { generate, namedPuzzle } from './generated.js';

export interface Level {
  /** Of its entry. It goes by the cells, so that a level which a release changes starts afresh. */
  id: string;
  puzzle: Puzzle;
  par: number;
  chapter: number;
  /** Within its chapter, from 1. */
  number: number;
}

const DAILY = 'daily-';
const DAILY_TILINGS = ['triangle', 'square', 'hex'] as const;
/** From Sunday on. */
const DAILY_PARS = [6, 3, 4, 4, 5, 5, 6];

const boards = lines.trim().split('\n').map((line) => JSON.parse(line) as Board & { meta: LevelMeta });

export const LEVELS: Level[] = boards.map((board, index) => {
  const { par = 0, chapter = 1 } = board.meta;
  const id = `level-${library.run('replay', { record: board }, { moves: [] }).result.problem.slice(0, 12)}`;
  return { id, puzzle: namedPuzzle(board), par, chapter, number: index + 1 - boards.findIndex(({ meta }) => meta.chapter === chapter) };
});

export const levelOf = (id: string): Level | undefined => LEVELS.find((level) => level.id === id);
export const levelAfter = (id: string): Level | undefined => LEVELS.find((_, index) => LEVELS[index - 1]?.id === id);

export function openLevel({ id, puzzle }: Pick<Level, 'id' | 'puzzle'>, how?: 'replaceState'): void {
  if (!shelf.value.has(id)) save(entryOf(workOn(puzzle), 'play', { id, isLevel: true, isHidden: true }));
  go('play', id, how);
}

/** By the visitor's own calendar: 20261231. */
const dayNumber = (day: Date) => day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate();

export const dailyId = (day: Date): string => DAILY + String(dayNumber(day));

export function dayOf(id: string): Date | undefined {
  const [, year, month, day] = new RegExp(`^${DAILY}(\\d{4})(\\d\\d)(\\d\\d)$`).exec(id) ?? [];
  return year ? new Date(Number(year), Number(month) - 1, Number(day)) : undefined;
}

/** Everyone gets the same one on the same date. */
export async function dailyPuzzle(day: Date, signal: AbortSignal): Promise<Puzzle> {
  const seed = dayNumber(day);
  const known = shelf.value.get(dailyId(day))?.work.puzzle;
  return known ?? namedPuzzle(await generate({ seed, chapter: 1, tiling: DAILY_TILINGS[seed % DAILY_TILINGS.length], par: DAILY_PARS[day.getDay()] }, signal));
}
