// Keeps a worker on each search that the state calls running, and on no other.
import type { AnyMove, BoardRecord } from '../../module/calls.js';
import type { Progress } from '../../module/types.js';
import { runInWorker } from '../library.js';
import { messageOf } from '../ui/words.js';
import { isStencil } from './games.js';
import { positionAfter } from './position.js';
import { concluded, ended, improved, type Search } from './search.js';
import { store } from './store.js';
import type { Work } from './work.js';

// A phone's browser ends a page that takes much more.
const MEMORY_LIMIT = (matchMedia('(pointer: coarse)').matches ? 384 : 1024) * 2 ** 20;
const FIRST_LOOK_SECONDS = 0.3;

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
  const run = (seconds: number) => runInWorker(command, { record }, { time_limit: seconds, memory_limit: MEMORY_LIMIT }, signal, watch);
  try {
    // A stencil's progress holds no edits, so a short solve comes first, to have an answer to keep.
    const early = command === 'stencil' ? await run(FIRST_LOOK_SECONDS) : undefined;
    if (early?.stopped) tell(improved(search, early));
    const result = early && !early.stopped ? early : await run(first.run.seconds);
    tell(concluded(search, result));
  } catch (error) {
    tell(ended(search, { failure: messageOf(error) }));
  }
}

function follower(key: 'search' | 'hint', recordOf: (work: Work) => BoardRecord): () => void {
  let run: Search['run'] | undefined;
  let running = new AbortController();
  return () => {
    const { work } = store;
    const search = work[key]?.state === 'running' && !work.question ? work[key] : undefined;
    if (search?.run === run) return;
    running.abort();
    running = new AbortController();
    run = search?.run;
    if (search) void solve(key, recordOf(work), search, running.signal);
  };
}

export const followSearch = follower('search', ({ puzzle }) => puzzle.record);
export const followHint = follower('hint', ({ puzzle, moves }) => positionAfter(puzzle, moves));
