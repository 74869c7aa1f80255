// A few words over the page, which go by themselves.
import { signal } from '@preact/signals';
import { explained } from '../words/say.js';

const LEAST_MILLISECONDS = 3000;
const MILLISECONDS_PER_LETTER = 60;

export const notice = signal('');

let timer: number | undefined;

export function notify(...sentences: string[]): void {
  notice.value = sentences.join(' ');
  window.clearTimeout(timer);
  timer = window.setTimeout(() => (notice.value = ''), LEAST_MILLISECONDS + MILLISECONDS_PER_LETTER * notice.value.length);
}

/** Work that the visitor stopped, or replaced with other work, is no failure. */
export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

export function report(error: unknown): void {
  if (!isAbort(error)) notify(explained(error));
}
