// Boards from pictures. The browser decodes them, and the library reads the pixels.
import type { Opened } from '../../module/calls.js';
import { renderCropper } from '../board/cropper.js';
import { Dialog, fill, typed } from '../dialogs/dialog.js';
import { inWorker } from '../library.js';
import { loadFile, saveFile } from '../state/device.js';
import type { Picture } from '../state/puzzle.js';
import { store } from '../state/store.js';
import { workOn } from '../state/work.js';
import { button, input, MOST_CANVAS_PIXELS } from '../ui/dom.js';
import { isAbort, messageOf, spelled } from '../ui/words.js';
import { withWorkFrom } from './corrections.js';
import { type Opening, openingOf } from './opening.js';
import { checkCanvas, pixelsOf, upright } from './pixels.js';

const dialog = new Dialog('picture', {
  render: renderCropper,
  async submit(signal) {
    const { picture, box } = store.state.cropping ?? {};
    if (!picture) return;
    const crop = box && [box.x, box.y, box.width, box.height];
    const hints = { size: typed('picture-size'), colors: typed('picture-colors'), tiling: typed('picture-tiling'), crop };
    const opening = await read(picture, await createImageBitmap(await loadFile(picture.file)), hints, signal);
    show(store.puzzle.photo?.picture.file === picture.file ? withWorkFrom(store.work, opening) : opening);
  },
});

button('another-picture', () => input('file').click());
button('adjust', () => {
  const { photo } = store.puzzle;
  if (photo) askForHelp(photo.picture);
});

function askForHelp(picture: Picture, error?: string): void {
  if (picture.file !== store.state.cropping?.picture.file) {
    fill({ 'picture-size': '', 'picture-colors': '', 'picture-tiling': '' });
    store.update({ cropping: { picture } });
  }
  dialog.open(error);
}

function withPhoto(opened: Opened, picture: Picture): Opening {
  const { record, reading } = opened;
  const opening = openingOf({ ...opened, record: { ...record, meta: undefined } }, true);
  const doubtful = [...new Set(reading?.doubts.flatMap(({ cells }) => cells.map(({ index }) => index)))];
  const photo = reading && { picture, reading, grid: record.grid ?? [], tiling: record.tiling ?? 'square', doubtful };
  return { ...opening, puzzle: { ...opening.puzzle, photo } };
}

async function read(picture: Picture, bitmap: ImageBitmap, options: object, signal: AbortSignal): Promise<Opening> {
  const { width, height } = picture;
  const notes = checkCanvas();
  const bytes = pixelsOf(bitmap, width, height);
  bitmap.close();
  const opened = await inWorker('open', { command: 'read', options, width, height, bytes, index: 0 }, signal);
  if ('refusal' in opened) throw new Error(spelled(opened.refusal));
  const opening = withPhoto(opened, picture);
  return { ...opening, notes: [...opening.notes, ...notes] };
}

function show({ puzzle, question, notes }: Opening): void {
  store.arrive(workOn(puzzle, 'edit', question), notes);
}

/** If no board is found, it asks the visitor to point at it. */
export async function openScreenshot(given: File, decoded: ImageBitmap, signal: AbortSignal): Promise<void> {
  checkCanvas(); // No crop would help with that.
  const file = await upright(given);
  const bitmap = file === given ? decoded : await createImageBitmap(file);
  const scale = Math.min(1, Math.sqrt(MOST_CANVAS_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const picture = { file: await saveFile(new Uint8Array(await file.arrayBuffer())), width, height };
  try {
    show(await read(picture, bitmap, {}, signal));
  } catch (error) {
    if (isAbort(error)) throw error;
    askForHelp(picture, messageOf(error));
  }
}
