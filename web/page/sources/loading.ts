// Bringing in a board takes time. Only the latest one asked for may arrive.
import { element } from '../ui/dom.js';
import { report } from '../ui/notice.js';

type Job = (signal: AbortSignal) => Promise<void>;

let latest = new AbortController();

export function cancelLoading(): void {
  latest.abort();
}

/** Runs `job` with `busy` marked as busy, and stops any earlier one. */
export async function loading(job: Job, busy = element('sources')): Promise<void> {
  cancelLoading();
  const own = (latest = new AbortController());
  const finish = () => (busy.ariaBusy = null);
  own.signal.addEventListener('abort', finish);
  busy.ariaBusy = 'true';
  try {
    await job(own.signal);
  } finally {
    if (!own.signal.aborted) finish();
  }
}

/** The same, with a failure told in the notice. */
export function load(job: Job, busy?: HTMLElement): Promise<void> {
  return loading(job, busy).catch(report);
}
