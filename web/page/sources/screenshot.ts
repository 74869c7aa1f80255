// Boards from pictures. The browser decodes them, and the library reads the pixels.
import { type Picture, sizeOf } from '../model/puzzle.js';
import { change } from '../shelf/changes.js';
import { loadFile, saveFile } from '../shelf/device.js';
import type { Entry } from '../shelf/entry.js';
import { draft, setDraft } from '../shelf/settings.js';
import { forget, shelf } from '../shelf/shelf.js';
import { MOST_CANVAS_PIXELS } from '../ui/canvas.js';
import { finish, go, route } from '../ui/navigation.js';
import { isAbort } from '../ui/notice.js';
import { withWorkFrom } from './corrections.js';
import { failure } from './loading.js';
import { arrive, entryIn, openBoard, refusalOf, workIn } from './opening.js';
import { checkCanvas, pixelsOf, upright } from './pixels.js';

async function read(picture: Picture, options: object, signal: AbortSignal, decoded?: ImageBitmap): Promise<Entry> {
  const { width, height } = picture;
  const bitmap = decoded ?? (await createImageBitmap(new Blob([await loadFile(picture.file)])));
  const bytes = pixelsOf(bitmap, width, height);
  bitmap.close();
  const { board } = await openBoard({ bytes, width, height, options }, 0, signal);
  if ('refusal' in board) throw refusalOf(board.refusal);
  const opened = { ...board, record: { ...board.record, meta: undefined } };
  return entryIn(opened, workIn(opened, board.reading && { ...board.reading, ...sizeOf(board.record), picture, corrections: [] }));
}

/** The picture that no board has been read from yet. */
export async function readDraft(picture: Picture, hints: object, signal: AbortSignal, decoded?: ImageBitmap): Promise<void> {
  const entry = await read(picture, hints, signal, decoded);
  arrive(entry, route.value.screen === 'unread' ? 'replaceState' : undefined, checkCanvas());
  setDraft({ picture: undefined });
}

export async function readAgain(id: string, picture: Picture, hints: object, signal: AbortSignal): Promise<void> {
  const fresh = await read(picture, hints, signal);
  const entry = shelf.value.get(id);
  if (!entry) return;
  const { puzzle, question } = withWorkFrom(entry.work, fresh.work);
  change(entry, puzzle, question);
  finish('check', route.value.id);
}

/** If no board is found, it asks the visitor to point at it. */
export async function openScreenshot(given: File, decoded: ImageBitmap, signal: AbortSignal): Promise<void> {
  checkCanvas(); // No box would help with that.
  const file = await upright(given);
  const bitmap = file === given ? decoded : await createImageBitmap(file);
  const scale = Math.min(1, Math.sqrt(MOST_CANVAS_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const picture = { file: await saveFile(new Uint8Array(await file.arrayBuffer())), width, height };
  if (draft.value.picture) forget([draft.value.picture.file]);
  setDraft({ picture });
  try {
    await readDraft(picture, {}, signal, bitmap);
  } catch (error) {
    if (isAbort(error)) throw error;
    go('unread', '', route.value.screen === 'unread' ? 'replaceState' : 'pushState');
    failure.value = error;
  }
}
