// Boards from text, typed or in a file.
import { Dialog, fill, typed } from '../dialogs/dialog.js';
import { TABLES } from '../library.js';
import { saveFile } from '../state/device.js';
import { fragmentIn } from '../state/link.js';
import { store } from '../state/store.js';
import type { TextOptions } from '../state/work.js';
import { button, byId } from '../ui/dom.js';
import { listTilings } from '../ui/lists.js';
import { isAbort, messageOf } from '../ui/words.js';
import { firstBoard } from './batch.js';
import { openLink } from './link.js';

const MOST_SHOWN_BYTES = 300_000;

const formats = TABLES.formats.filter((name) => name !== 'auto');
byId('text-format', HTMLSelectElement).append(...formats.map((name) => new Option(name)));
listTilings('text-tiling');

const dialog = new Dialog('text', {
  submit(signal) {
    const text = typed('text') ?? '';
    const match_case = store.state.fields['text-case'] === true;
    const options = { size: typed('text-size'), tiling: typed('text-tiling'), format: typed('text-format'), match_case };
    const fragment = fragmentIn(text);
    return fragment ? openLink(fragment, signal) : read(new TextEncoder().encode(text), { is_typed: true, options }, signal);
  },
});

button('open-text', () => {
  dialog.open();
  byId('text', HTMLTextAreaElement).select();
});

async function read(bytes: Uint8Array<ArrayBuffer>, how: TextOptions, signal: AbortSignal): Promise<void> {
  const { work, notes, count, index } = await firstBoard(bytes, how, 0, 1, signal);
  const batch = count > 1 ? { ...how, file: await saveFile(bytes), count, index, visited: {} } : undefined;
  signal.throwIfAborted();
  store.arrive({ ...work, batch }, notes);
}

/** If the text cannot be read, it opens in the dialog, to be corrected there. */
export async function openText(bytes: Uint8Array<ArrayBuffer>, signal: AbortSignal): Promise<void> {
  const text = bytes.length <= MOST_SHOWN_BYTES ? new TextDecoder().decode(bytes) : undefined;
  const fragment = fragmentIn(text ?? '');
  if (fragment) return openLink(fragment, signal);
  const canShow = text !== undefined && !text.includes('\0');
  if (canShow) fill({ text });
  try {
    await read(bytes, { is_typed: false }, signal);
  } catch (error) {
    if (isAbort(error) || !canShow) throw error;
    dialog.open(messageOf(error));
  }
}
