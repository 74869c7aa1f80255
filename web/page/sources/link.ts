import { inWorker } from '../library.js';
import { decodeLink } from '../state/link.js';
import { metaOf } from '../state/record-meta.js';
import { store } from '../state/store.js';
import { workOn } from '../state/work.js';
import { isAbort, messageOf, spelled } from '../ui/words.js';
import { puzzleIn } from './opening.js';

/** A link's record has the whole rule, so nothing is guessed or asked. */
export async function openLink(fragment: string, signal: AbortSignal): Promise<void> {
  try {
    const text = { bytes: await decodeLink(fragment), is_typed: true, options: { format: 'json' } };
    const entry = await inWorker('open', { ...text, command: 'read', index: 0 }, signal);
    if ('refusal' in entry) throw new Error(spelled(entry.refusal));
    const opened = entry.evidence === 'likely' ? { ...entry, game: 'bucket-fill' } : entry;
    const mode = metaOf(entry.record).play ? 'play' : 'solution';
    store.arrive(workOn(puzzleIn(opened), mode), entry.notes.map((note) => spelled(note)));
  } catch (error) {
    throw isAbort(error) ? error : new Error(`this link cannot be opened: ${messageOf(error)}`);
  }
}
