// From what the library read to an entry on the shelf. Where the input does not settle the rule, the visitor is asked.
import type { Diagnostic, Input, Opened } from '../../module/calls.js';
import { inWorker } from '../library.js';
import { cornerAt, gameNamed, lacksTarget, problemOf, underGame } from '../model/games.js';
import { type Photo, type Puzzle, puzzleOf, startOf } from '../model/puzzle.js';
import { metaOf } from '../model/record-meta.js';
import { type Entry, entryOf, type View, type Work, workOn } from '../shelf/entry.js';
import { newestFirst, save, shelf } from '../shelf/shelf.js';
import { go } from '../ui/navigation.js';
import { notify } from '../ui/notice.js';
import { explained, say } from '../words/say.js';

/** The page shows these in its own way. */
const SHOWN_NOTES = ['in-doubt', 'transposed'];

export const refusalOf = (refusal: Diagnostic): Error => Object.assign(new Error(refusal.message), refusal);

/** One of the `count` boards of an input. */
export async function openBoard(input: Input & { options?: object }, index: number, signal: AbortSignal) {
  const { count, boards: [board] } = await inWorker('open', { ...input, command: 'read', first: index, last: index }, signal);
  if (!board) throw new Error(say().bring.noBoard);
  return { count, board };
}

/** With the rule that its record has. */
export function puzzleIn({ record, game, screenColors, limit, doubtful, reading, statedAnswer }: Opened): Puzzle {
  const meta = metaOf(record);
  const puzzle = puzzleOf(record, meta.game ?? game, meta.palette);
  return {
    ...puzzle,
    screenColors: { ...screenColors, ...meta.screenColors },
    doubtful: doubtful.map(([row, col]) => ({ row, col })),
    limit: limit ?? meta.limit,
    isTransposed: reading?.isTransposed ?? meta.transposed,
    stated: typeof statedAnswer === 'number' ? { problem: problemOf(puzzle), count: statedAnswer } : undefined,
  };
}

export function workIn(opened: Opened, photo?: Photo): Work {
  const { record, evidence } = opened;
  const read = { ...puzzleIn(opened), photo };
  const isSure = evidence === 'sure' || !record.grid || (record.target ?? record.origin ?? metaOf(record).game) !== undefined;
  if (!isSure) return workOn(read, 'rule');
  const start = startOf(record);
  // What looks like a start in the middle of a picture may be the trace of a finger.
  if (photo && start && !cornerAt(read, start)) return workOn(read, 'start');
  const puzzle = photo && !gameNamed(read.game).fromCorner ? underGame(read, read.game) : read;
  return workOn(puzzle, lacksTarget(puzzle) ? 'target' : undefined);
}

export function entryIn(opened: Opened, work: Work): Entry {
  const { play } = metaOf(opened.record);
  const view: View = work.puzzle.doubtful.length > 0 ? 'check' : play ? 'play' : 'solve';
  return entryOf(work, view, { isHidden: play, notes: opened.notes.filter(({ code }) => !SHOWN_NOTES.includes(code)) });
}

/** A picture is never taken for a board that is there already, whose doubts may be others. */
function twinOf({ work: { puzzle, question }, batch }: Entry): Entry | undefined {
  if (puzzle.photo ?? question ?? batch) return undefined;
  const isTwin = ({ puzzle: own, question: asked }: Work) =>
    !asked && own.game === puzzle.game && own.limit === puzzle.limit && own.doubtful.length >= puzzle.doubtful.length && problemOf(own) === problemOf(puzzle);
  return newestFirst(shelf.value.values()).find(({ work }) => isTwin(work));
}

/** Shows a board that has come in. One that is on the shelf is resumed. */
export function arrive(entry: Entry, how?: 'replaceState', sentences: readonly string[] = []): void {
  const twin = twinOf(entry);
  const { isHidden, work: { puzzle: { stated = twin?.work.puzzle.stated } } } = entry;
  if (twin) save({ ...twin, isHidden, work: { ...twin.work, puzzle: { ...twin.work.puzzle, stated } } });
  go(entry.view, (twin ?? save(entry)).id, how);
  const notes = [...sentences, ...(entry.notes ?? []).map(explained)];
  if (notes.length > 0) notify(...notes);
}
