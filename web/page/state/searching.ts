// Keeps a worker on each search that the state calls running, and on no other.
import type { AnyMove, BoardRecord } from '../../module/calls.js';
import type { Progress } from '../../module/types.js';
import { runInWorker } from '../library.js';
import { messageOf } from '../ui/words.js';
import { FIRST_LOOK_SECONDS, follower, limitsOf } from './follower.js';
import { isStencil } from './games.js';
import { positionAfter } from './position.js';
import { concluded, ended, improved, type Search } from './search.js';
import { store } from './store.js';
import type { Work } from './work.js';

async function solve(key: 'search' | 'hint', record: BoardRecord, first: Search, signal: AbortSignal): Promise<void> {
  let search = first;
  const tell = (next: Search) => {
    const isNews = next.moves !== search.moves || next.bound !== search.bound || next.state !== search.state;
    const isLater = next.elapsed !== search.elapsed;
    search = next;
    if (!signal.aborted && (isNews || isLater)) store[isNews ? 'amend' : 'preview']({ [key]: search });
  };
  const watch = (progress: Progress<AnyMove>) => tell({ ...improved(search, progress), elapsed: Math.floor(progress.seconds) });
  const command = isStencil(store.work.puzzle) ? 'stencil' : 'flood';
  const run = (seconds: number) => runInWorker(command, { record }, limitsOf(seconds), signal, watch);
  try {
    // A flood's progress holds its moves, but a stencil's holds no edits.
    const early = command === 'stencil' ? await run(FIRST_LOOK_SECONDS) : undefined;
    if (early?.stopped) tell(improved(search, early));
    const result = early && !early.stopped ? early : await run(first.run.seconds);
    tell(concluded(search, result));
  } catch (error) {
    tell(ended(search, { failure: messageOf(error) }));
  }
}

function searchFollower(key: 'search' | 'hint', recordOf: (work: Work) => BoardRecord): () => void {
  return follower(
    (work) => (work[key]?.state === 'running' && !work.question ? work[key].run : undefined),
    async (work, signal) => work[key] && solve(key, recordOf(work), work[key], signal),
  );
}

export const followSearch = searchFollower('search', ({ puzzle }) => puzzle.record);
export const followHint = searchFollower('hint', ({ puzzle, moves }) => positionAfter(puzzle, moves));
