// The place of the board, which shows a list where there can be no drawing.
import type { BoardRecord, AnyMove } from '../../module/calls.js';
import { isDrawn, MOST_DRAWN_SIDE, type Puzzle, sizeOf } from '../state/puzzle.js';
import { store } from '../state/store.js';
import { element } from '../ui/dom.js';
import { colorName, placeName } from '../ui/words.js';
import { boardView, type Scene } from './board-view.js';
import { paintsOf } from './paints.js';
import { sceneOf } from './scene.js';

const MOST_LISTED = 5000;

function reveal(isDrawing: boolean): void {
  boardView.element.toggleAttribute('hidden', !isDrawing);
  element('listing').hidden = isDrawing;
  element('show-all').hidden = !isDrawing || store.work.zoom.scale === 1;
}

export function showScene(scene: Scene): void {
  reveal(true);
  boardView.show(scene, store.work.zoom, store.puzzle.photo?.reading.isTransposed);
}

/** With no move marked. */
export function showPuzzle(puzzle: Puzzle): void {
  const { record } = puzzle;
  if (isDrawn(record)) showScene(sceneOf(puzzle, record, paintsOf(puzzle)));
  else showListing(record);
}

export function bringIntoView(cell = boardView.marked): void {
  const zoom = cell === undefined ? undefined : boardView.pane.zoomToShow(boardView.geometry.center(cell));
  if (zoom) store.amend({ zoom });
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
