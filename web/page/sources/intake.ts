// Files and text that are picked, dropped or pasted.
import { button, input, isTyping } from '../ui/dom.js';
import { load } from './loading.js';
import { openScreenshot } from './screenshot.js';
import { openText } from './text.js';

const MOST_MEBIBYTES = 64;

async function openFile(file: File, signal: AbortSignal): Promise<void> {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(`“${file.name}” is past the page’s limit of ${MOST_MEBIBYTES} MiB: use the command line`);
  }
  // A file's name may say nothing, or the wrong thing, of what it holds.
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (bitmap) return openScreenshot(file, bitmap, signal);
  if (file.type.startsWith('image/')) throw new Error(`“${file.name}” is damaged, or a kind of picture that this browser cannot open`);
  return openText(new Uint8Array(await file.arrayBuffer()), signal);
}

export function openSource(source: File | string | undefined): void {
  if (source) void load((signal) => (source instanceof File ? openFile(source, signal) : openText(new TextEncoder().encode(source), signal)));
}

/** Spreadsheets copy a picture of the cells along with their text, which is the surer of the two. */
function sourceIn(data: DataTransfer | null): File | string | undefined {
  const text = data?.getData('text/plain');
  return text?.includes('\t') ? text : (data?.files[0] ?? text);
}

export function watchIntake(): void {
  const picker = input('file');
  button('pick-file', () => picker.click());
  picker.addEventListener('change', () => {
    openSource(picker.files?.[0]);
    picker.value = '';
  });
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
