// The screenshot beside the board that was read from it.
import { byId, context2d, element } from './dom.js';
import type { Photo } from './puzzle.js';
import { store } from './store.js';

const LONGEST_SIDE = 900;

const canvas = byId('photo', HTMLCanvasElement);

// A margin of about a cell shows whether the board was found whole.
function draw({ picture, cols, reading: { box, doubts } }: Photo, doubtful: readonly number[]): void {
  const margin = box.width / cols;
  const [left, top] = [Math.max(0, box.x - margin), Math.max(0, box.y - margin)];
  const width = Math.min(picture.width, box.x + box.width + margin) - left;
  const height = Math.min(picture.height, box.y + box.height + margin) - top;
  const scale = LONGEST_SIDE / Math.max(width, height);
  const context = context2d(canvas, width * scale, height * scale);
  context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  context.imageSmoothingEnabled = scale < 4; // Pixel art stays sharp.
  context.drawImage(picture, 0, 0);
  for (const { index, outline } of doubts.flatMap(({ cells }) => cells)) {
    if (!doubtful.includes(index)) continue;
    context.strokeStyle = getComputedStyle(canvas).getPropertyValue('--doubt');
    context.lineWidth = 7 / scale;
    context.stroke(new Path2D(`M${outline.join('L')}Z`));
  }
}

export function renderPhoto(): void {
  const { photo, doubtful = [] } = store.puzzle;
  const shown = store.mode === 'edit' ? photo : undefined;
  canvas.hidden = !shown;
  element('stage').classList.toggle('stacked', shown !== undefined && shown.reading.box.width > 1.1 * shown.reading.box.height);
  if (shown) draw(shown, doubtful);
}
