// The place of the board, which shows a list where there can be no drawing.
import type { BoardRecord, AnyMove } from '../module/calls.js';
import { boardView, type Scene } from './board-view.js';
import { element } from './dom.js';
import { MOST_DRAWN_SIDE, sizeOf } from './puzzle.js';
import { colorName, placeName } from './words.js';

const MOST_LISTED = 5000;

function reveal(isDrawn: boolean): void {
  boardView.element.toggleAttribute('hidden', !isDrawn);
  element('listing').hidden = isDrawn;
}

export function showScene(scene: Scene): void {
  reveal(true);
  boardView.show(scene);
}

export function showListing(record: BoardRecord, moves: readonly AnyMove[] = []): void {
  reveal(false);
  const { rows, cols } = sizeOf(record);
  const reason = record.grid
    ? `This board of ${rows}×${cols} is not drawn, since the most is ${MOST_DRAWN_SIDE}×${MOST_DRAWN_SIDE}.`
    : 'A graph is not drawn.';
  const cut = moves.length > MOST_LISTED ? ` These are the first ${MOST_LISTED}; the command line gives all.` : '';
  element('listing-reason').textContent = `${reason} Places count from 0.${cut}`;
  const items = moves.slice(0, MOST_LISTED).map((move) => {
    const item = document.createElement('li');
    item.textContent = `${placeName(move)} to ${colorName(move.color)}`;
    return item;
  });
  element('listing-moves').replaceChildren(...items);
}
