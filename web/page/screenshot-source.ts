// Boards from pictures. The browser decodes them, and the library reads the pixels.
import type { Game, Opened } from '../module/calls.js';
import type { Color } from '../module/types.js';
import { Cropper } from './cropper.js';
import { Dialog } from './dialog.js';
import { button, byId, context2d, input } from './dom.js';
import { gameNamed, underGame } from './games.js';
import { inWorker } from './library.js';
import { arrive } from './loading.js';
import { isAbort, messageOf } from './notice.js';
import { MOST_CANVAS_PIXELS } from './picture.js';
import { puzzleOf, sizeOf } from './puzzle.js';
import { store } from './store.js';
import { spelled } from './words.js';

const cropper = new Cropper();

const dialog = new Dialog('picture', async (signal) => {
  const { picture, box } = cropper;
  const typed = (id: string) => input(id).value || undefined;
  const tiling = byId('picture-tiling', HTMLSelectElement).value || undefined;
  const crop = box && [box.x, box.y, box.width, box.height];
  const hints = { size: typed('picture-size'), colors: typed('picture-colors'), tiling, crop };
  if (picture) show(picture, await read(picture, hints, signal));
});

button('adjust', () => {
  const { photo } = store.puzzle;
  if (photo) askForHelp(photo.picture);
});

function askForHelp(picture: HTMLCanvasElement, error?: string): void {
  if (picture !== cropper.picture) {
    byId('picture-form', HTMLFormElement).reset();
    cropper.show(picture);
  }
  dialog.open(error);
}

async function read(picture: HTMLCanvasElement, options: object, signal: AbortSignal): Promise<Opened> {
  const { width, height } = picture;
  const bytes = picture.getContext('2d')?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray();
  const opened = await inWorker('open', { command: 'read', options, width, height, bytes, index: 0 }, signal);
  if ('refusal' in opened) throw new Error(spelled(opened.refusal));
  return opened;
}

function adviceOn(game: Game, isGuess: boolean, target: Color | undefined): string[] {
  if (game.hasTarget && target !== undefined) return [`taken as ${game.title}, to end in ${target} as its frame shows`];
  const advice = game.hasTarget ? 'pick the level’s color to end in above' : 'if it is not, pick the game above';
  if (isGuess) return [`taken as ${game.title}: ${advice}`];
  return game.hasTarget ? [advice] : [];
}

function show(picture: HTMLCanvasElement, { record, reading, screenColors, game: suggested, evidence }: Opened): void {
  if (!reading) return;
  const picked = store.pickedGame?.tiling === (record.tiling ?? 'square') ? store.pickedGame : undefined;
  const game = picked ?? gameNamed(suggested);
  const doubtful = [...new Set(reading.doubts.flatMap(({ cells }) => cells.map(({ index }) => index)))];
  const ruled = underGame({ ...record, meta: undefined, target: game.hasTarget ? reading.target : undefined }, game);
  const puzzle = puzzleOf({ ...ruled, origin: ruled.origin && (reading.origin ?? ruled.origin) }, game, screenColors);
  const photo = { picture, reading, cols: sizeOf(record).cols };
  arrive({ ...puzzle, photo, doubtful }, 'edit', adviceOn(game, !picked && evidence !== 'stated', ruled.target));
}

function canvasOf(bitmap: ImageBitmap): HTMLCanvasElement {
  const scale = Math.min(1, Math.sqrt(MOST_CANVAS_PIXELS / (bitmap.width * bitmap.height)));
  const canvas = document.createElement('canvas');
  context2d(canvas, bitmap.width * scale, bitmap.height * scale).drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas;
}

/** If no board is found, it asks the visitor to point at it. */
export async function openScreenshot(bitmap: ImageBitmap, signal: AbortSignal): Promise<void> {
  const picture = canvasOf(bitmap);
  try {
    show(picture, await read(picture, {}, signal));
  } catch (error) {
    if (isAbort(error)) throw error;
    askForHelp(picture, messageOf(error));
  }
}
