// The whole shelf as one file, to keep or to take to another device. It holds no answers, which are proved afresh.
import { parse, stringify } from 'devalue';
import { problemOf } from '../model/games.js';
import { download } from '../ui/files.js';
import { notify } from '../ui/notice.js';
import { say } from '../words/say.js';
import { read, VERSION } from './device.js';
import { type Entry, filesOf } from './entry.js';
import { adopt, shelf } from './shelf.js';

interface Contents {
  entries: Entry[];
  files: Map<string, Uint8Array | undefined>;
}

const HEADING = 'minpaint shelf ';

export async function saveShelf(): Promise<void> {
  const entries = [...shelf.value.values()];
  const files: Contents['files'] = new Map();
  for (const file of entries.flatMap(filesOf)) files.set(file, await read(file));
  download(new Blob([`${HEADING}${VERSION}\n`, stringify({ entries, files } satisfies Contents)]), 'minpaint-shelf.txt');
}

export async function isShelf(file: Blob): Promise<boolean> {
  return (await file.slice(0, 2 * HEADING.length).text()).startsWith(HEADING);
}

function contentsOf(text: string): Contents {
  try {
    const { entries, files } = parse(text.slice(text.indexOf('\n'))) as Contents;
    for (const { work, past, future } of entries) for (const { puzzle } of [work, ...past, ...future]) problemOf(puzzle);
    return { entries, files: new Map([...files].filter(([key, bytes]) => key.startsWith('file ') && bytes)) };
  } catch {
    throw new Error(say().shelf.damaged);
  }
}

/** Its boards join those that are here. */
export async function openShelfFile(file: Blob): Promise<void> {
  const text = await file.text();
  if (parseInt(text.slice(HEADING.length)) > VERSION) throw new Error(say().shelf.newer);
  const { entries, files } = contentsOf(text);
  const before = shelf.value.size;
  await adopt(entries, files);
  notify(say().shelf.added(shelf.value.size - before));
}
