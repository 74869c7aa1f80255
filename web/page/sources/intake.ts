// Files and text that are picked, dropped, pasted or shared.
import { fragmentIn } from '../model/link.js';
import { setDraft } from '../shelf/settings.js';
import { isShelf, openShelfFile } from '../shelf/shelf-file.js';
import { isTyping } from '../ui/keys.js';
import { go, route } from '../ui/navigation.js';
import { isAbort } from '../ui/notice.js';
import { say } from '../words/say.js';
import { failure, load } from './loading.js';
import { openScreenshot } from './screenshot.js';
import { openText } from './text.js';

const MOST_MEBIBYTES = 64;
const MOST_SHOWN_BYTES = 300_000;

/** Text that cannot be read is shown in its field, to be corrected there. */
async function openBytes(bytes: Uint8Array, signal: AbortSignal): Promise<void> {
  try {
    await openText(bytes, { is_typed: false }, signal);
  } catch (error) {
    const text = bytes.length <= MOST_SHOWN_BYTES ? new TextDecoder().decode(bytes) : undefined;
    if (isAbort(error) || text === undefined || text.includes('\0') || fragmentIn(text)) throw error;
    setDraft({ text });
    if (route.value.screen !== 'bring') go('bring');
    failure.value = error;
  }
}

async function openFile(file: File, signal: AbortSignal): Promise<void> {
  if (await isShelf(file)) return openShelfFile(file);
  if (file.size > MOST_MEBIBYTES * 2 ** 20) throw new Error(say().bring.tooLarge(file.name, MOST_MEBIBYTES));
  // A file's name may say nothing, or the wrong thing, of what it holds.
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (bitmap) return openScreenshot(file, bitmap, signal);
  if (file.type.startsWith('image/')) throw new Error(say().bring.damaged(file.name));
  return openBytes(new Uint8Array(await file.arrayBuffer()), signal);
}

export function openSource(source: File | string | undefined): void {
  if (source) load((signal) => (source instanceof File ? openFile(source, signal) : openBytes(new TextEncoder().encode(source), signal)));
}

/** Spreadsheets copy a picture of the cells along with their text, which is the surer of the two. */
function sourceIn(data: DataTransfer | null): File | string | undefined {
  const text = data?.getData('text/plain');
  return text?.includes('\t') ? text : (data?.files[0] ?? text);
}

export function watchIntake(): void {
  const take = (event: Event, data: DataTransfer | null) => {
    const source = sourceIn(data);
    if (isTyping(event) && !(source instanceof File)) return;
    event.preventDefault();
    openSource(source);
  };
  document.addEventListener('paste', (event) => take(event, event.clipboardData));
  document.addEventListener('drop', (event) => take(event, event.dataTransfer));
  document.addEventListener('dragover', (event) => event.preventDefault());
  for (const type of ['dragover', 'dragleave', 'drop']) {
    document.addEventListener(type, () => document.body.classList.toggle('dragging', type === 'dragover'));
  }
}
