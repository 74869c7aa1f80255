import { button, element } from './dom.js';
import { sentence, spelled } from './words.js';

const notice = element('notice');
button('notice-close', () => notify());

/** Shows each line as a sentence. Without any, it clears the notice. */
export function notify(...lines: string[]): void {
  notice.hidden = lines.length === 0;
  element('notice-text').textContent = lines.map(sentence).join('\n');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? spelled(error) : String(error);
}

/** Work that the visitor stopped, or replaced with other work, is no failure. */
export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

export function report(error: unknown): void {
  if (isAbort(error)) return;
  notify(messageOf(error));
  notice.scrollIntoView({ block: 'nearest' });
}
