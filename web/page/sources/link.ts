import { decodeLink } from '../model/link.js';
import { workOn } from '../shelf/entry.js';
import { isAbort } from '../ui/notice.js';
import { explained, say } from '../words/say.js';
import { arrive, entryIn, openBoard, puzzleIn, refusalOf } from './opening.js';

/** A link's record has the whole rule, so nothing is guessed or asked. */
export async function openLink(fragment: string, signal: AbortSignal, how?: 'replaceState'): Promise<void> {
  try {
    const { board } = await openBoard({ bytes: await decodeLink(fragment), is_typed: true, options: { format: 'json' } }, 0, signal);
    if ('refusal' in board) throw refusalOf(board.refusal);
    const opened = board.evidence === 'likely' ? { ...board, game: 'bucket-fill' } : board;
    arrive(entryIn(opened, workOn(puzzleIn(opened))), how);
  } catch (error) {
    throw isAbort(error) ? error : new Error(say().link.failed(explained(error)));
  }
}
