// Work in the background follows the state: it starts when the state calls for it, and ends when it no longer does.
import { store } from './store.js';
import type { Work } from './work.js';

// A phone's browser ends a page that takes much more.
const MEMORY_LIMIT = (matchMedia('(pointer: coarse)').matches ? 384 : 1024) * 2 ** 20;

export const limitsOf = (seconds: number) => ({ time_limit: seconds, memory_limit: MEMORY_LIMIT });

/** A listener that keeps `job` going for as long as `wanted` gives the same object. */
export function follower<Key extends object>(
  wanted: (work: Work) => Key | undefined,
  job: (work: Work, signal: AbortSignal, key: Key) => Promise<void>,
): () => void {
  let current: Key | undefined;
  let running = new AbortController();
  return () => {
    const key = wanted(store.work);
    if (key === current) return;
    running.abort();
    running = new AbortController();
    current = key;
    if (key) void job(store.work, running.signal, key);
  };
}
