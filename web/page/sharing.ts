// Links: opening one, making one, and keeping the address bar on the board that is shown.
import { Dialog } from './dialog.js';
import { button, element, input } from './dom.js';
import { EXAMPLE } from './example.js';
import { gameNamed } from './games.js';
import { inWorker } from './library.js';
import { decodeLink, encodeLink } from './link.js';
import { arrive } from './loading.js';
import { isAbort, messageOf, report } from './notice.js';
import { isDrawn, type Puzzle, puzzleOf } from './puzzle.js';
import { metaOf } from './record-meta.js';
import { store } from './store.js';
import { spelled } from './words.js';

// Browsers refuse a page that changes its address too often.
const ADDRESS_DELAY_MILLISECONDS = 400;

const field = input('link');
const asPuzzle = input('share-play');
const note = element('share-note');

const dialog = new Dialog('share', async () => {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    throw new Error('the browser would not copy the link. It is selected, for you to copy');
  }
  note.textContent = 'Copied.';
});

async function linkTo({ record, game, screenColors }: Puzzle, play: boolean): Promise<string> {
  const colors = Object.keys(screenColors).length > 0 ? screenColors : undefined;
  const meta = { game: game.name, colors, play: play || undefined };
  return new URL(await encodeLink({ ...record, meta }), location.href).href;
}

async function showLink(): Promise<void> {
  field.value = await linkTo(store.puzzle, asPuzzle.checked);
  const reach = location.protocol === 'file:' ? ' This page is a file, so others must paste the link into their copy.' : '';
  note.textContent = `The board is in the link itself.${reach}`;
  dialog.open();
}

button('share', () => {
  asPuzzle.checked = store.mode === 'play';
  showLink().catch(report);
});
asPuzzle.addEventListener('change', () => void showLink().catch(report));

export async function openLink(fragment: string, signal: AbortSignal): Promise<void> {
  try {
    const text = { bytes: await decodeLink(fragment), is_typed: true, options: { format: 'json' } };
    const entry = await inWorker('open', { ...text, command: 'read', index: 0 }, signal);
    if ('refusal' in entry) throw new Error(spelled(entry.refusal));
    const { record, notes } = entry;
    const { game, screenColors, play } = metaOf(record);
    arrive(puzzleOf(record, game ?? gameNamed(entry.game), screenColors), play ? 'play' : 'solution', notes.map(spelled));
  } catch (error) {
    throw isAbort(error) ? error : new Error(`this link cannot be opened: ${messageOf(error)}`);
  }
}

/** A phone may reload the page while its owner is in the game, and the board should still be there. */
export function keepBoardInAddress(): void {
  let timer: number | undefined;
  const update = async () => {
    const { puzzle, mode } = store;
    const isKept = puzzle !== EXAMPLE && isDrawn(puzzle.record);
    const address = isKept ? await linkTo(puzzle, mode === 'play') : location.href.replace(/#.*/, '');
    if (puzzle === store.puzzle) history.replaceState(null, '', address);
  };
  store.listen(() => {
    window.clearTimeout(timer);
    timer = window.setTimeout(() => void update().catch(report), ADDRESS_DELAY_MILLISECONDS);
  });
}
