import { store } from '../state/store.js';
import { button, element, setText } from './dom.js';
import { isAbort, messageOf, sentence } from './words.js';

const undo = button('notice-undo', () => store.undo(store.state.notice?.undoTo));
button('notice-close', () => store.notify());

export function renderNotice(): void {
  const { notice: { lines = [], undoTo } = {}, past } = store.state;
  element('notice').hidden = lines.length === 0;
  setText(element('notice-text'), lines.map(sentence).join(' '));
  undo.hidden = !undoTo || !past.includes(undoTo);
}

export function report(error: unknown): void {
  if (!isAbort(error)) store.notify(messageOf(error));
}
