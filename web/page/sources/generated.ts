// Boards from the generator. It numbers their colors, and the page names them.
import type { BoardRecord, Cell } from '../../module/calls.js';
import type { Board, GenerateOptions, LevelMeta } from '../../module/types.js';
import { library, limitsOf, runInWorker } from '../library.js';
import { COLOR_NAMES, type Puzzle, puzzleOf } from '../model/puzzle.js';

export const GENERATE_SECONDS = 15;

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 31);

function gameOf({ origin, target, only_target, tiling }: Board): string {
  if (origin !== undefined) return 'flood-it';
  if (target !== undefined) return only_target ? 'bucket-fill-2' : 'overflowing-palette';
  return tiling === 'triangle' ? 'kami2' : 'kami';
}

export function namedPuzzle(board: Board, game = gameOf(board)): Puzzle {
  const { colors: looks = {}, par } = board.meta as LevelMeta;
  const count = 1 + Math.max(Number(board.target ?? 0), ...(board.grid ?? []).flat().map(Number));
  const fills = Array.from({ length: count }, (_, number) => looks[number] ?? []).flat();
  const names = fills.length === count ? library.call('colorNames', { fills }) : COLOR_NAMES.slice(0, count);
  const named = (number: Cell | undefined) => (number == null ? undefined : names[Number(number)]);
  const { tiling, origin, only_target } = board as BoardRecord;
  const grid = board.grid?.map((row) => row.map((number) => named(number) ?? null));
  const record = { grid, tiling, origin, only_target, target: named(board.target), meta: { par } };
  const used = new Set([...(grid?.flat() ?? []), record.target]);
  const screenColors = Object.fromEntries(fills.map((fill, number) => [names[number] ?? '', fill]));
  return { ...puzzleOf(record, game, names.filter((name) => used.has(name))), screenColors };
}

export function generate(options: GenerateOptions, signal: AbortSignal): Promise<Board> {
  return runInWorker('generate', {}, { ...options, ...limitsOf(GENERATE_SECONDS) }, signal);
}
