// Moves what the first version of the page kept onto the shelf. That was a state for each entry of the browser's
// history, with one list of steps to undo that ran across boards.
import { parse } from 'devalue';
import { createStore, delMany, entries } from 'idb-keyval';
import type { Box, Cell, Point } from '../../module/calls.js';
import type { Tiling } from '../../module/types.js';
import { geometryOf } from '../board/geometry.js';
import type { Answer } from '../model/answer.js';
import { type Problem, problemOf } from '../model/games.js';
import { painted } from '../model/painting.js';
import { isWithin, type Picture, placeOf, type Puzzle, sameColor, sizeOf, withRecord } from '../model/puzzle.js';
import { type Judged, reviewedGame } from '../model/search.js';
import type { Finding, Writes } from './device.js';
import { type Batch, type Entry, filesOf, type Work } from './entry.js';
import { setDraft } from './settings.js';
import { adopt } from './shelf.js';

interface OldPhoto {
  picture: Picture;
  reading: { box: Box; doubts: { cells: { index: number }[] }[] };
  grid: Cell[][];
  tiling: Tiling;
  doubtful: number[];
}

interface OldWork extends Omit<Work, 'puzzle'> {
  puzzle: Omit<Puzzle, 'photo' | 'stated' | 'doubtful'> & { photo?: OldPhoto; stated?: Problem & { count: number }; isStock?: boolean };
  mode: 'edit' | 'solution' | 'play';
  search: Answer & { state: string };
  review?: { isOpen: boolean; run?: object; found: Judged };
  hint?: object;
  mistake?: object;
  batch?: Batch & { visited: Record<number, OldWork> };
}

interface Saved {
  time: number;
  state: { id: string; work: OldWork; past: OldWork[]; future: OldWork[]; fields: { text?: string }; cropping?: { picture: Picture } };
}

/** One board's steps, and the one that was shown last. */
interface Run {
  steps: OldWork[];
  shown: OldWork;
}

function withPhoto(puzzle: Puzzle, { picture, reading, grid, tiling, doubtful }: OldPhoto): Puzzle {
  const { box } = reading;
  const size = sizeOf({ grid });
  const { centers, width, height } = geometryOf({ grid, tiling });
  const inPicture = centers.map(([x, y]): Point => [box.x + (x / width) * box.width, box.y + (y / height) * box.height]);
  const doubted = new Set(reading.doubts.flatMap(({ cells }) => cells.map(({ index }) => index)));
  const edits = grid.flat().flatMap((read, cell) => {
    const place = placeOf(size, cell);
    const color = puzzle.record.grid?.[place.row]?.[place.col];
    return color !== undefined && (!sameColor(read, color) || (doubted.has(cell) && !doubtful.includes(cell))) ? { ...place, color } : [];
  });
  const blank = { ...size, picture, box, centers: inPicture, corrections: [] };
  const { photo } = painted({ ...withRecord(puzzle, { grid }), photo: blank, doubtful: edits }, edits);
  return { ...puzzle, photo, doubtful: doubtful.map((cell) => placeOf(size, cell)).filter((place) => isWithin(sizeOf(puzzle.record), place)) };
}

function workOf({ puzzle: old, question, moves, step, followed }: OldWork): Work {
  const { record, game, palette, screenColors, limit, stated, photo } = old;
  const puzzle = { record, game, palette, screenColors, limit, doubtful: [], stated: stated && { problem: problemOf(stated), count: stated.count } };
  return { puzzle: photo ? withPhoto(puzzle, photo) : puzzle, question, moves, step, followed };
}

/** Painting shares the rows that it does not change. A game that a change ended becomes a board of its own. */
function continues(a: OldWork, b: OldWork): boolean {
  if (a.batch?.file !== b.batch?.file || a.batch?.index !== b.batch?.index || a.puzzle.photo?.picture.file !== b.puzzle.photo?.picture.file) return false;
  if (problemOf(a.puzzle) === problemOf(b.puzzle)) return true;
  const rows = new Set(a.puzzle.record.grid);
  return a.moves.length === 0 && (a.puzzle.photo !== undefined || (b.puzzle.record.grid ?? []).some((row) => rows.has(row)));
}

function runsOf({ work, past, future }: Saved['state']): Run[] {
  const runs: Run[] = [];
  for (const step of [...past, work, ...future]) {
    const last = runs.at(-1);
    if (!last || !continues(last.steps.at(-1) ?? step, step)) runs.push({ steps: [step], shown: step });
    else Object.assign(last, { steps: [...last.steps, step], shown: last.shown === work ? work : step });
  }
  const visited = runs.flatMap(({ shown: { batch } }) =>
    Object.entries(batch?.visited ?? {}).map(([index, other]) => ({ ...other, batch: batch && { ...batch, index: Number(index) } })),
  );
  const isShown = ({ shown }: Run) => Number(shown === work);
  return [...runs.reverse().sort((a, b) => isShown(b) - isShown(a)), ...visited.map((shown) => ({ steps: [shown], shown }))];
}

function entryOf({ steps, shown }: Run, name: string, time: number): Entry {
  const { mode, review, hint, mistake, batch: old, puzzle } = shown;
  const batch = old && { file: old.file, count: old.count, index: old.index, is_typed: old.is_typed, options: old.options };
  const views = { solution: 'solve', play: review?.isOpen ? 'review' : 'play', edit: puzzle.photo ? 'check' : 'design' } as const;
  const [past, future] = [steps.slice(0, steps.indexOf(shown)).map(workOf), steps.slice(steps.indexOf(shown) + 1).map(workOf)];
  const rest = { batch, isHidden: mode === 'play', isHinted: (hint ?? mistake) !== undefined };
  return { id: name, revision: `${name}-${time}`, made: time, changed: time, view: views[mode], work: workOf(shown), past, future, ...rest };
}

function keepFindings(id: string, { puzzle, moves, search, review, question }: OldWork, writes: Writes): void {
  const { state, moves: best, zones, bound, proof, stopped } = search;
  const answer = { moves: best, zones, bound, proof, stopped, isImpossible: state === 'impossible' };
  const isOver = state !== 'running' && state !== 'failed';
  if (!question) writes.set(`found ${id} answer`, { problem: problemOf(puzzle), found: answer, isOver } satisfies Finding<Answer>);
  if (review) writes.set(`found ${id} review`, { problem: reviewedGame(puzzle, moves), found: review.found, isOver: !review.run } satisfies Finding<Judged>);
}

/** That page began with an example, which is no work of the visitor's until it is used. */
const isUnusedExample = ({ puzzle, moves, step }: OldWork) => puzzle.isStock && !puzzle.record.meta && moves.length + step === 0;

export async function takeOverFirstVersion(): Promise<void> {
  const old = createStore('minpaint', 'kept');
  const kept = new Map(await entries<string, unknown>(old));
  const unwritten = sessionStorage.getItem('minpaint unwritten');
  const states = [...kept].flatMap(([key, value]) => (key.startsWith('state ') ? (value as Saved) : []));
  const newestFirst = [...(unwritten ? [parse(unwritten) as Saved] : []), ...states.sort((a, b) => b.time - a.time)];
  const [latest] = newestFirst;
  if (!latest) return;
  // Each state began as a copy of the one before it, so most boards are there many times.
  const found = new Map<string, Entry>();
  const writes: Writes = new Map();
  for (const { state, time } of newestFirst) {
    runsOf(state).forEach((run, index) => {
      const { puzzle, moves, step, batch } = run.shown;
      const likeness = JSON.stringify([problemOf(puzzle), puzzle.photo?.picture.file, batch?.file, batch?.index, moves, step]);
      if (found.has(likeness) || (run.steps.length === 1 && isUnusedExample(run.shown))) return;
      const entry = entryOf(run, `${state.id}-${index}`, time - index);
      found.set(likeness, entry);
      keepFindings(entry.id, run.shown, writes);
    });
  }
  const files = [...found.values()].flatMap(filesOf);
  const { fields, cropping } = latest.state;
  const picture = cropping && !files.includes(cropping.picture.file) ? cropping.picture : undefined;
  for (const file of picture ? [...files, picture.file] : files) writes.set(file, kept.get(file));
  if (!(await adopt([...found.values()], writes))) return;
  setDraft({ text: fields.text, picture });
  sessionStorage.removeItem('minpaint unwritten');
  await delMany([...kept.keys()], old);
}
