// What the screens do to an entry.
import type { Move } from '../../module/types.js';
import { problemOf } from '../model/games.js';
import type { Puzzle } from '../model/puzzle.js';
import { entryView, go, sheet } from '../ui/navigation.js';
import { notify } from '../ui/notice.js';
import { say } from '../words/say.js';
import { type Entry, entryOf, pastOf, type Question, type Work, workOn } from './entry.js';
import { save } from './shelf.js';

const isSameProblem = (a: Work, b: Work) => problemOf(a.puzzle) === problemOf(b.puzzle);

export function update(entry: Entry, changes: Partial<Entry>): Entry {
  return save({ ...entry, view: entryView() ?? entry.view, ...changes });
}

/** A change that discards nothing. */
export function amend(entry: Entry, changes: Partial<Work>): void {
  update(entry, { work: { ...entry.work, ...changes } });
}

function moveTo(entry: Entry, work: Work, past: readonly Work[], future: readonly Work[]): void {
  const isSame = isSameProblem(entry.work, work);
  const isPlayed = entry.work.moves.length > 0 || entry.best !== undefined;
  if (isSame || !(isPlayed || entry.isLevel)) {
    update(entry, { work, past, future, isHinted: undefined, best: isSame ? entry.best : undefined });
    return;
  }
  // A game is never discarded: the changed board becomes an entry of its own, and Back returns to the game.
  const [view, open] = [entryView() ?? entry.view, sheet.value];
  const { made, isHidden, batch } = entry;
  const unplayed = (step: Work) => ({ ...step, moves: [] });
  // In a batch the copy takes the board's place.
  if (batch) save({ ...entry, batch: undefined });
  go(view, save(entryOf(unplayed(work), view, { made, isHidden, batch, past: past.map(unplayed), future: future.map(unplayed) })).id);
  sheet.value = open;
  notify(say().shelf.copied);
}

/** A step that can be undone. The place in the solution and the game stay only if the problem is still the same. */
export function change(entry: Entry, puzzle: Puzzle, question?: Question): void {
  const { work } = entry;
  if (puzzle === work.puzzle && question === work.question) return;
  const fresh = workOn(puzzle, question);
  moveTo(entry, isSameProblem(work, fresh) ? { ...work, puzzle, question } : fresh, pastOf(entry), []);
}

/** Goes back in the game, which can be undone. */
export function rewind(entry: Entry, moves: readonly Move[], isHinted?: boolean): void {
  update(entry, { view: 'play', work: { ...entry.work, moves }, past: pastOf(entry), future: [], isHinted });
}

/** The game that the last `rewind` left. */
export function earlierGame({ past, work }: Entry): readonly Move[] | undefined {
  const last = past.at(-1);
  return last && last.moves.length > 0 && isSameProblem(last, work) && last.moves !== work.moves ? last.moves : undefined;
}

export function undo(entry: Entry): void {
  const work = entry.past.at(-1);
  if (work) moveTo(entry, work, entry.past.slice(0, -1), [entry.work, ...entry.future]);
}

export function redo(entry: Entry): void {
  const [work, ...future] = entry.future;
  if (work) moveTo(entry, work, [...entry.past, entry.work], future);
}
