// Bringing in a board takes time. Only the latest one asked for may arrive, and only on the screen that asked.
import { signal } from '@preact/signals';
import { route } from '../ui/navigation.js';
import { isAbort, report } from '../ui/notice.js';

export const isLoading = signal(false);
/** Why the input on the screen was refused. It stays beside the fields that may mend it. */
export const failure = signal<unknown>(undefined);

let latest = new AbortController();

export function cancelLoading(): void {
  latest.abort();
  isLoading.value = false;
  failure.value = undefined;
}

route.subscribe(cancelLoading);

export function load(job: (signal: AbortSignal) => Promise<void>, onFailure: (error: unknown) => void = report): void {
  cancelLoading();
  const own = (latest = new AbortController());
  isLoading.value = true;
  const fail = (error: unknown) => isAbort(error) || onFailure(error);
  void job(own.signal).catch(fail).finally(() => own === latest && (isLoading.value = false));
}
