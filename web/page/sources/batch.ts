// Reading one board of a text, and paging through the others. Each keeps the work that was done on it.
import type { Diagnostic } from '../../module/calls.js';
import { fill } from '../dialogs/dialog.js';
import { inWorker } from '../library.js';
import { loadFile } from '../state/device.js';
import { store } from '../state/store.js';
import { type TextOptions, type Work, workOn } from '../state/work.js';
import { button, element, input, setText } from '../ui/dom.js';
import { spelled } from '../ui/words.js';
import { load } from './loading.js';
import { openingOf } from './opening.js';

interface Found {
  work: Work;
  notes: string[];
  index: number;
  count: number;
}

const MOST_SKIPPED = 20;

const number = input('batch-number');
const previous = button('batch-previous', () => turnTo((store.work.batch?.index ?? 0) - 1));
const next = button('batch-next', () => turnTo((store.work.batch?.index ?? 0) + 1));
let shownIndex: number | undefined;

number.addEventListener('change', () => {
  if (number.validity.valid) turnTo(number.valueAsNumber - 1);
  else showIndex();
});

/** The first board that can be read, from `start` on by `step`. Throws if there is none. */
export async function firstBoard(bytes: Uint8Array, how: TextOptions, start: number, step: number, signal: AbortSignal): Promise<Found> {
  const refusals: Diagnostic[] = [];
  for (let index = start; ; index += step) {
    const entry = await inWorker('open', { bytes, is_typed: how.is_typed, options: how.options, command: 'read', index }, signal);
    const { count } = entry;
    if (!('refusal' in entry)) {
      const { puzzle, question, notes } = openingOf(entry, how.options?.tiling !== undefined);
      const skipped = refusals.map((refusal, i) => `board ${start + i * step + 1} is skipped: ${spelled(refusal, 'Text')}`);
      const named = entry.record.name === undefined || count === 1 ? [] : [`this is “${entry.record.name}”`];
      const all = [...skipped, ...named, ...notes, ...entry.notes.map((note) => spelled(note, 'Text'))];
      return { work: workOn(puzzle, 'solution', question), notes: all, index, count };
    }
    if (refusals.push(entry.refusal) < MOST_SKIPPED && index + step >= 0 && index + step < count) continue;
    const [first = entry.refusal] = refusals;
    if (first.option !== undefined) fill({ 'text-options': true });
    throw new Error((count > 1 ? `board ${start + 1}: ` : '') + spelled(first));
  }
}

function turnTo(wanted: number): void {
  const { batch } = store.work;
  if (!batch || wanted === batch.index) return;
  const turn = async (signal: AbortSignal) => {
    const bytes = new Uint8Array(await (await loadFile(batch.file)).arrayBuffer());
    const { work, notes, index } = await firstBoard(bytes, batch, wanted, Math.sign(wanted - batch.index), signal);
    if (store.work.batch !== batch) return;
    const visited = { ...batch.visited, [batch.index]: { ...store.work, batch: undefined } };
    const shown = { ...(visited[index] ?? work), mode: store.work.mode, batch: { ...batch, index, visited } };
    store.update({ work: shown, notice: { lines: notes } });
  };
  void load(turn).then(showIndex);
}

function showIndex(): void {
  shownIndex = store.work.batch?.index;
  number.valueAsNumber = (shownIndex ?? 0) + 1;
}

export function renderBatch(): void {
  const { batch } = store.work;
  element('batch').hidden = !batch;
  if (batch?.index !== shownIndex) showIndex();
  if (!batch) return;
  setText(element('batch-count'), (number.max = String(batch.count)));
  previous.disabled = batch.index === 0;
  next.disabled = batch.index === batch.count - 1;
}
