// Boards from text, typed or in a file.
import type { BoardRecord, TextOptions } from '../module/commands.js';
import { Dialog } from './dialog.js';
import { button, byId, element, input } from './dom.js';
import { gameStatedBy, guessGame, isStencil, underGame } from './games.js';
import { inWorker } from './library.js';
import { arrive, loading } from './loading.js';
import { isAbort, messageOf, report } from './notice.js';
import { type Puzzle, puzzleOf } from './puzzle.js';
import { metaOf } from './record-meta.js';
import { store } from './store.js';
import { withoutFlags } from './words.js';

const MOST_SHOWN_BYTES = 300_000;

const field = byId('text', HTMLTextAreaElement);
const format = byId('text-format', HTMLSelectElement);
const batchIndex = input('batch-index');

/** The last input, if it holds several boards. */
let batch: { bytes: Uint8Array; options: TextOptions } | undefined;

const dialog = new Dialog('text', (signal) => {
  const options = { size: input('text-size').value, format: format.value, match_case: input('text-case').checked };
  return read(new TextEncoder().encode(field.value), options, signal);
});

button('open-text', () => {
  dialog.open();
  field.select();
});

batchIndex.addEventListener('change', () => {
  if (!batch || !batchIndex.reportValidity()) return;
  const { bytes, options } = batch;
  loading((signal) => read(bytes, { ...options, index: batchIndex.valueAsNumber - 1 }, signal)).catch(report);
});

// What a record says wins over the game that was picked, and that over a guess.
function puzzleFrom(record: BoardRecord): Puzzle {
  const { game, looks } = metaOf(record);
  const stated = game ?? gameStatedBy(record);
  const picked = store.pickedGame;
  const isFlood = !record.grid || record.target !== undefined || record.origin !== undefined;
  const fits = picked && !(isFlood && isStencil(picked)) && record.origin === undefined;
  return !stated && fits ? puzzleOf(underGame(record, picked), picked, looks) : puzzleOf(record, stated ?? guessGame(record), looks);
}

async function read(bytes: Uint8Array, options: TextOptions, signal: AbortSignal): Promise<void> {
  const entry = await inWorker('readText', { ...options, bytes }, signal);
  const number = (options.index ?? 0) + 1;
  batch = entry.count > 1 ? { bytes, options } : undefined;
  element('batch').hidden = !batch;
  element('batch-count').textContent = batchIndex.max = String(entry.count);
  batchIndex.valueAsNumber = number;
  if ('refusal' in entry) {
    byId('text-options', HTMLDetailsElement).open ||= entry.refusal.includes('--');
    throw new Error((batch ? `board ${number}: ` : '') + withoutFlags(entry.refusal));
  }
  const named = entry.record.name === undefined || !batch ? [] : [`this is “${entry.record.name}”`];
  const puzzle = { ...puzzleFrom(entry.record), isFromBatch: batch !== undefined };
  arrive(puzzle, 'solution', [...named, ...entry.notes.map(withoutFlags)]);
}

store.listen(() => (element('batch').hidden = !batch || !store.puzzle.isFromBatch));

/** If the text cannot be read, it opens in the dialog, to be corrected there. */
export async function openText(bytes: Uint8Array, signal: AbortSignal): Promise<void> {
  const text = bytes.length <= MOST_SHOWN_BYTES ? new TextDecoder().decode(bytes) : undefined;
  const canShow = text !== undefined && !text.includes('\0');
  if (canShow) field.value = text;
  try {
    await read(bytes, {}, signal);
  } catch (error) {
    if (isAbort(error) || !canShow) throw error;
    dialog.open(messageOf(error));
  }
}
