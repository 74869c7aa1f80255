// The screenshot beside the board that was read from it. The two share a zoom, so that they show the same cells.
import { sizeOf } from '../state/puzzle.js';
import { store } from '../state/store.js';
import { element, svg } from '../ui/dom.js';
import { Pane } from './pane.js';
import { PictureImage } from './picture-image.js';

export const photoPane = new Pane('photo');

const stage = element('stage');
const image = new PictureImage();
const doubts = svg('path', { class: 'doubts' });
photoPane.element.append(image.element, doubts);

/** One above the other or side by side, whichever leaves them larger. */
function arrange(): void {
  const box = store.puzzle.photo?.reading.box;
  stage.classList.toggle('stacked', box !== undefined && box.width / box.height > stage.clientWidth / stage.clientHeight);
}

new ResizeObserver(arrange).observe(stage);

export function renderPhoto(): void {
  const { puzzle, mode, zoom } = store.work;
  const photo = mode === 'edit' ? puzzle.photo : undefined;
  photoPane.element.toggleAttribute('hidden', !photo);
  if (!photo) return;
  arrange();
  image.show(photo.picture);
  const { box, doubts: found } = photo.reading;
  // Part of the next cell, if there is one, shows that the board was not found whole.
  const margin = (0.6 * box.width) / sizeOf(photo).cols;
  photoPane.show({ x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin }, zoom);
  const open = new Set(photo.doubtful);
  const cells = found.flatMap((doubt) => doubt.cells).filter(({ index }) => open.has(index));
  doubts.setAttribute('d', cells.map(({ outline }) => `M${outline.join('L')}Z`).join(''));
}
