import { context2d } from './dom.js';
import { inWorker } from './library.js';
import { paintsOf } from './paints.js';
import type { Puzzle } from './puzzle.js';
import type { Search } from './search.js';
import { savedOf } from './verdict.js';

// Phones refuse a larger canvas.
export const MOST_CANVAS_PIXELS = 16e6;

async function pngOf(drawing: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([drawing], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(2, Math.sqrt(MOST_CANVAS_PIXELS / (image.width * image.height)));
  const canvas = document.createElement('canvas');
  context2d(canvas, image.width * scale, image.height * scale).drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('the browser could not make the picture');
  return png;
}

/** Downloads all the steps as one PNG, in the colors that the page shows. */
export async function savePicture(puzzle: Puzzle, search: Search): Promise<void> {
  const paints = paintsOf(puzzle);
  const screenColors = Object.fromEntries(puzzle.palette.map((color) => [color, paints(color)?.fill ?? '']));
  const drawing = await inWorker('picture', { ...savedOf(search, puzzle), screenColors });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await pngOf(drawing));
  link.download = `minpaint-${puzzle.game.name}.png`;
  link.click();
  window.setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
