import { paintsOf } from '../board/paints.js';
import { inWorker } from '../library.js';
import { gameNamed } from '../state/games.js';
import { doubtsOn, placeOf } from '../state/puzzle.js';
import type { Work } from '../state/work.js';
import { context2d, download, MOST_CANVAS_PIXELS } from '../ui/dom.js';
import { captionOf, nounOf } from './verdict.js';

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
export async function savePicture(work: Work): Promise<void> {
  const { puzzle } = work;
  const paints = paintsOf(puzzle);
  const colors = Object.fromEntries(puzzle.palette.map((color) => [color, paints(color)?.fill ?? '']));
  const doubtful = doubtsOn(puzzle).map((cell) => placeOf(puzzle.record, cell)).map(({ row, col }) => [row, col]);
  const record = { ...puzzle.record, meta: { colors, doubtful } };
  const result = { [`${nounOf(puzzle)}s`]: work.search.moves, caption: captionOf(work) };
  const drawing = await inWorker('picture', { command: gameNamed(puzzle.game).command, record, result });
  download(await pngOf(drawing), `minpaint-${puzzle.game}.png`);
}
