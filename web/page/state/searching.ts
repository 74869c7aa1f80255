// Keeps a worker on each search that the state calls running, and on no other.
import type { BoardRecord } from '../../module/calls.js';
import { runInWorker } from '../library.js';
import { messageOf } from '../ui/words.js';
import { follower, limitsOf } from './follower.js';
import { isStencil } from './games.js';
import { positionAfter } from './position.js';
import { concluded, ended, improved, type Result, type Search } from './search.js';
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
  const watch = (partial: Result) => tell({ ...improved(search, partial), elapsed: Math.floor(partial.seconds) });
  const command = isStencil(store.work.puzzle) ? 'stencil' : 'flood';
  try {
    const result = await runInWorker(command, { record }, { ...limitsOf(first.run.seconds), caption: true }, signal, watch);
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
