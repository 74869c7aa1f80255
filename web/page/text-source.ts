// Boards from text, typed or in a file.
import type { Opened } from '../module/calls.js';
import { Dialog } from './dialog.js';
import { button, byId, element, input } from './dom.js';
import { gameNamed, isStencil, underGame } from './games.js';
import { inWorker, TABLES } from './library.js';
import { arrive, loading } from './loading.js';
import { isAbort, messageOf, report } from './notice.js';
import { type Puzzle, puzzleOf } from './puzzle.js';
import { metaOf } from './record-meta.js';
import { store } from './store.js';
import { tilingField } from './tiling-field.js';
import { spelled } from './words.js';

interface Text {
  bytes: Uint8Array;
  is_typed: boolean;
  options?: object;
}

const MOST_SHOWN_BYTES = 300_000;

const field = byId('text', HTMLTextAreaElement);
const format = byId('text-format', HTMLSelectElement);
format.append(...TABLES.formats.map((name) => new Option(name)));
const tiling = tilingField('text-tiling');
const batchIndex = input('batch-index');

/** The last input, if it holds several boards. */
let batch: Text | undefined;

const dialog = new Dialog('text', (signal) => {
  const size = input('text-size').value || undefined;
  const options = { size, tiling: tiling(), format: format.value, match_case: input('text-case').checked };
  return read({ bytes: new TextEncoder().encode(field.value), is_typed: true, options }, 0, signal);
});

button('open-text', () => {
  dialog.open();
  field.select();
});

batchIndex.addEventListener('change', () => {
  if (!batch || !batchIndex.reportValidity()) return;
  const text = batch;
  loading((signal) => read(text, batchIndex.valueAsNumber - 1, signal)).catch(report);
});

// What a record says wins over the game that was picked, and that over a guess.
function puzzleFrom({ record, game: suggested, evidence, screenColors: own, statedAnswer }: Opened): Puzzle {
  const { game: named, screenColors } = metaOf(record);
  const picked = store.pickedGame;
  const isFlood = !record.grid || record.target !== undefined || record.origin !== undefined;
  const fits = !named && evidence !== 'stated' && picked && !(isFlood && isStencil(picked)) && record.origin === undefined;
  const game = fits ? picked : (named ?? gameNamed(suggested));
  const puzzle = puzzleOf(fits ? underGame(record, game) : record, game, { ...own, ...screenColors });
  return { ...puzzle, stated: evidence === 'stated' ? { record: puzzle.record, game, answer: statedAnswer } : undefined };
}

async function read(text: Text, index: number, signal: AbortSignal): Promise<void> {
  const entry = await inWorker('open', { ...text, command: 'read', index }, signal);
  const number = index + 1;
  batch = entry.count > 1 ? text : undefined;
  element('batch').hidden = !batch;
  element('batch-count').textContent = batchIndex.max = String(entry.count);
  batchIndex.valueAsNumber = number;
  if ('refusal' in entry) {
    byId('text-options', HTMLDetailsElement).open ||= entry.refusal.option !== undefined;
    throw new Error((batch ? `board ${number}: ` : '') + spelled(entry.refusal));
  }
  const named = entry.record.name === undefined || !batch ? [] : [`this is “${entry.record.name}”`];
  const puzzle = { ...puzzleFrom(entry), isFromBatch: batch !== undefined };
  arrive(puzzle, 'solution', [...named, ...entry.notes.map(spelled)]);
}

store.listen(() => (element('batch').hidden = !batch || !store.puzzle.isFromBatch));

/** If the text cannot be read, it opens in the dialog, to be corrected there. */
export async function openText(bytes: Uint8Array, signal: AbortSignal): Promise<void> {
  const text = bytes.length <= MOST_SHOWN_BYTES ? new TextDecoder().decode(bytes) : undefined;
  const canShow = text !== undefined && !text.includes('\0');
  if (canShow) field.value = text;
  try {
    await read({ bytes, is_typed: false }, 0, signal);
  } catch (error) {
    if (isAbort(error) || !canShow) throw error;
    dialog.open(messageOf(error));
  }
}
