// Bringing in a board takes time. Only the latest one asked for may arrive.
import { element } from './dom.js';
import { notify } from './notice.js';
import type { Puzzle } from './puzzle.js';
import { scrollToBoard } from './scrolling.js';
import { type ModeName, store } from './store.js';

let latest = new AbortController();

export function cancelLoading(): void {
  latest.abort();
}

/** Runs `work` with `busy` marked as busy, and stops any earlier work. */
export async function loading(work: (signal: AbortSignal) => Promise<void>, busy = element('sources')): Promise<void> {
  cancelLoading();
  const own = (latest = new AbortController());
  const finish = () => (busy.ariaBusy = null);
  own.signal.addEventListener('abort', finish);
  busy.ariaBusy = 'true';
  try {
    await work(own.signal);
  } finally {
    if (!own.signal.aborted) finish();
  }
}

export function arrive(puzzle: Puzzle, mode: ModeName, notes: readonly string[] = []): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  notify(...notes);
  store.commit(puzzle, mode);
  scrollToBoard(notes.length > 0);
}
