// The board as a link, as text and as a file.
import { inWorker } from '../library.js';
import { linkTo } from '../state/link.js';
import type { Puzzle } from '../state/puzzle.js';
import { withMeta } from '../state/record-meta.js';
import { store } from '../state/store.js';
import { button, download, element, input, setText } from '../ui/dom.js';
import { messageOf } from '../ui/words.js';
import { Dialog, fill } from './dialog.js';

const field = input('link');
const done = element('share-done');
element('share-reach').hidden = location.protocol !== 'file:';

/** Made while the dialog opens, since Safari lets a page copy only at the moment of a tap. */
let made: { puzzle: Puzzle; play: boolean; text: Promise<string> } | undefined;

const dialog = new Dialog('share', { render, submit });

button('share', () => {
  fill({ 'share-play': store.work.mode === 'play' });
  setText(done, '');
  dialog.open();
});

function render(): void {
  const { puzzle } = store;
  const play = store.state.fields['share-play'] === true;
  if (made?.puzzle === puzzle && made.play === play) return;
  const own = (made = { puzzle, play, text: inWorker('text', { record: withMeta(puzzle, false) }) });
  const show = (link: string) => {
    if (made === own) field.value = link;
  };
  show('');
  Promise.all([linkTo(puzzle, play).then(show), own.text]).catch((error: unknown) => {
    if (store.state.dialog?.name === dialog.name) dialog.open(messageOf(error));
  });
}

async function copy(text: string, instead: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    throw new Error(`the browser would not copy it. ${instead}`);
  }
}

async function submit(_: AbortSignal, submitter: HTMLElement | null): Promise<void> {
  setText(done, '');
  if (!made) return;
  if (submitter === element('download-text')) {
    download(new Blob([await made.text], { type: 'text/plain' }), `minpaint-${made.puzzle.game}.txt`);
  } else if (submitter === element('copy-text')) {
    await copy(await made.text, 'Download it instead');
    setText(done, 'Copied the board as text.');
  } else {
    field.select();
    await copy(field.value || (await linkTo(made.puzzle, made.play)), 'The link is selected, for you to copy');
    setText(done, 'Copied the link.');
  }
}
