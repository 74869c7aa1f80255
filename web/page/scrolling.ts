// A phone cannot show the whole page at once, so the page scrolls to what the visitor needs next.
import { element } from './dom.js';

const TOP_MARGIN = 6;

/** Brings the board and its controls into view, but keeps a notice, and the rule that it speaks of, in view too. */
export function scrollToBoard(keepsNotice: boolean): void {
  const overflow = element('app').getBoundingClientRect().bottom - innerHeight;
  const room = element(keepsNotice ? 'rule' : 'modes').getBoundingClientRect().top - TOP_MARGIN;
  scrollBy({ top: Math.min(Math.max(0, overflow), room) });
}
