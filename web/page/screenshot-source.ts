// Boards from pictures. The browser decodes them, and the library reads the pixels.
import type { PictureHints, Reading } from '../module/commands.js';
import { Cropper } from './cropper.js';
import { Dialog } from './dialog.js';
import { button, byId, context2d, input } from './dom.js';
import { gameStatedBy, guessGame, underGame } from './games.js';
import { inWorker } from './library.js';
import { arrive } from './loading.js';
import { isAbort, messageOf } from './notice.js';
import { MOST_CANVAS_PIXELS } from './picture.js';
import { puzzleOf } from './puzzle.js';
import { store } from './store.js';
import { withoutFlags } from './words.js';

const cropper = new Cropper();

const dialog = new Dialog('picture', async (signal) => {
  const { picture, box: crop } = cropper;
  const tiling = byId('picture-tiling', HTMLSelectElement).value;
  const hints = { size: input('picture-size').value, colors: input('picture-colors').value, tiling, crop };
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

async function read(picture: HTMLCanvasElement, hints: PictureHints, signal: AbortSignal): Promise<Reading> {
  const { width, height } = picture;
  const bytes = picture.getContext('2d')?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray();
  return inWorker('readPixels', { ...hints, width, height, bytes }, signal).catch((error: unknown) => {
    throw isAbort(error) ? error : new Error(withoutFlags(messageOf(error)));
  });
}

function show(picture: HTMLCanvasElement, reading: Reading): void {
  const { record, looks, doubts } = reading;
  const picked = store.pickedGame?.tiling === (record.tiling ?? 'square') ? store.pickedGame : undefined;
  const known = picked ?? gameStatedBy(record);
  const game = known ?? guessGame(record, true);
  const advice = game.hasTarget ? 'pick the level’s color to end in above' : 'if it is not, pick the game above';
  const notes = known ? (game.hasTarget ? [advice] : []) : [`taken as ${game.title}: ${advice}`];
  const doubtful = [...new Set(doubts.flatMap(({ cells }) => cells.map(({ index }) => index)))];
  const puzzle = puzzleOf(underGame(record, game), game, Object.fromEntries(looks));
  arrive({ ...puzzle, photo: { picture, reading }, doubtful }, 'edit', notes);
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
