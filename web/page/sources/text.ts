// Boards from text, typed or in a file. Each board of a batch is an entry of its own, from its first visit on.
import type { Diagnostic, Opened } from '../../module/calls.js';
import { inWorker } from '../library.js';
import { cornerAt, lacksTarget, placeAt, underGame, withStart } from '../model/games.js';
import { fragmentIn } from '../model/link.js';
import { startOf } from '../model/puzzle.js';
import { withMeta } from '../model/record-meta.js';
import { loadFile, saveFile } from '../shelf/device.js';
import { type Batch, type Entry, type TextOptions, workOn } from '../shelf/entry.js';
import { shelf } from '../shelf/shelf.js';
import { download } from '../ui/files.js';
import { entryView, go } from '../ui/navigation.js';
import { notify } from '../ui/notice.js';
import { explained, say } from '../words/say.js';
import { openLink } from './link.js';
import { arrive, entryIn, openBoard, refusalOf, workIn } from './opening.js';

const MOST_SKIPPED = 20;

const entryAt = ({ file }: Batch, index: number) => [...shelf.value.values()].find(({ batch }) => batch?.file === file && batch.index === index);

/** The first board that can be read, from `start` on by `step`. Throws if there is none. */
async function firstBoard(bytes: Uint8Array, { is_typed, options }: TextOptions, start: number, step: number, signal: AbortSignal) {
  const refusals: Diagnostic[] = [];
  for (let index = start; ; index += step) {
    const { count, board } = await openBoard({ bytes, is_typed, options }, index, signal);
    const skipped = refusals.map((refusal, i) => say().batch.skipped(start + i * step + 1, explained(refusal)));
    if (!('refusal' in board)) return { entry: entryIn(board, workIn(board)), index, count, skipped };
    const isLast = refusals.push(board.refusal) === MOST_SKIPPED || index + step < 0 || index + step >= count;
    if (isLast) throw refusalOf(refusals[0] ?? board.refusal);
  }
}

export async function openText(bytes: Uint8Array, how: TextOptions, signal: AbortSignal): Promise<void> {
  const fragment = fragmentIn(new TextDecoder().decode(bytes.subarray(0, 2 ** 24)));
  if (fragment) return openLink(fragment, signal);
  const { entry, index, count, skipped } = await firstBoard(bytes, how, 0, 1, signal);
  const batch = count > 1 ? { ...how, file: await saveFile(bytes), count, index } : undefined;
  signal.throwIfAborted();
  arrive({ ...entry, batch }, undefined, skipped);
}

/** A rule that the visitor gave for one board of a text holds for the others that lack one. */
function underRuleOf({ work: { puzzle: ruled, question }, past }: Entry, entry: Entry): Entry {
  const start = startOf(ruled.record);
  const corner = start && cornerAt(ruled, start);
  if (entry.work.question !== 'rule' || past[0]?.question !== 'rule' || question || (start && !corner)) return entry;
  const puzzle = underGame(entry.work.puzzle, ruled.game);
  const work = workOn(corner ? withStart(puzzle, placeAt(puzzle, corner)) : puzzle, lacksTarget(puzzle) || ruled.record.target !== undefined ? 'target' : undefined);
  return { ...entry, work, past: [entry.work] };
}

export async function turnTo(from: Entry, batch: Batch, wanted: number, signal: AbortSignal): Promise<void> {
  const view = entryView() ?? 'solve';
  const { entry, index, skipped } = await firstBoard(await loadFile(batch.file), batch, wanted, Math.sign(wanted - batch.index) || 1, signal);
  const visited = entryAt(batch, index);
  if (visited) go(view, visited.id, 'replaceState');
  else arrive({ ...underRuleOf(from, entry), view, batch: { ...batch, index } }, 'replaceState', skipped);
}

/** Its own keys of `meta` stay, but for a par that painting may have changed. */
function lineOf(opened: Opened, visited: Entry | undefined): string {
  if (!visited || visited.past.length === 0) return JSON.stringify(opened.record);
  const record = withMeta(visited.work.puzzle, false);
  return JSON.stringify({ ...record, meta: Object.assign({}, opened.record.meta, { par: undefined }, record.meta) });
}

/** Downloads all the boards as records, with the visitor's changes. */
export async function saveBatch(batch: Batch, signal: AbortSignal): Promise<void> {
  const { is_typed, options, count } = batch;
  const { boards } = await inWorker('open', { bytes: await loadFile(batch.file), is_typed, options, command: 'read', first: 0, last: count }, signal);
  const lines = boards.flatMap((board, index) => ('refusal' in board ? [] : `${lineOf(board, entryAt(batch, index))}\n`));
  download(new Blob(lines), 'minpaint-boards.jsonl');
  if (lines.length < count) notify(say().batch.leftOut(count - lines.length));
}
