// What is kept on the device. Later releases must open it, so a change that adds more than optional keys needs a new
// `VERSION` and a migration.
//
//   entry ID REVISION    an `Entry`
//   found ID answer      a `Finding`; and the same for a review
//   file NAME            the bytes of a picture, or of a text of several boards
//   settings, draft      see settings.ts
import { parse, stringify } from 'devalue';
import { createStore, get, promisifyRequest, type UseStore } from 'idb-keyval';
import { notify } from '../ui/notice.js';
import { say } from '../words/say.js';
import { type Entry, newId } from './entry.js';

export interface Finding<Found> {
  problem: string;
  found: Found | undefined;
  /** It ended by itself, or the visitor stopped it. */
  isOver: boolean;
}

/** Values by their keys. A key with no value is deleted. */
export type Writes = Map<string, unknown>;

export const VERSION = 2;

const kept = createStore(`minpaint ${VERSION}`, 'kept');
/** A browser that forbids storage throws at once, and this makes that a rejection like any other. */
const device: UseStore = async (mode, use) => kept(mode, use);

/** What the device has yet to write, or has refused. The page works from this where nothing can be kept. */
const unwritten: Writes = new Map();
const UNWRITTEN = `minpaint ${VERSION} unwritten`;
let hasSaidUnkept = false;

/** Returns whether it all is kept. */
export async function write(writes: Writes): Promise<boolean> {
  for (const [key, value] of writes) unwritten.set(key, value);
  try {
    await device('readwrite', (table) => {
      for (const [key, value] of writes) {
        if (value === undefined) table.delete(key);
        else table.put(value, key);
      }
      // The browser would else wait to hear from the page again, which may be gone by then.
      table.transaction.commit();
      return promisifyRequest(table.transaction);
    });
  } catch {
    if (!hasSaidUnkept) notify(say().shelf.unkept);
    hasSaidUnkept = true;
    return false;
  }
  for (const [key, value] of writes) if (unwritten.get(key) === value) unwritten.delete(key);
  return true;
}

export async function read<Value>(key: string): Promise<Value | undefined> {
  return unwritten.has(key) ? (unwritten.get(key) as Value | undefined) : get<Value>(key, device).catch(() => undefined);
}

/** A browser drops the writes that are still waiting when the page goes. The tab's own storage takes them at once. */
export async function finishWrites(): Promise<void> {
  window.addEventListener('pagehide', () => {
    const small = new Map([...unwritten].filter(([key]) => !key.startsWith('file ')));
    try {
      sessionStorage.setItem(UNWRITTEN, stringify(small));
    } catch {
      // What was last written comes back instead.
    }
  });
  const text = sessionStorage.getItem(UNWRITTEN);
  sessionStorage.removeItem(UNWRITTEN);
  if (text) await write(parse(text) as Writes);
}

/** Each revision has a key of its own, so that no tab can write over a change that it has not seen. */
export const keyOf = ({ id, revision }: Entry): string => `entry ${id} ${revision}`;

export async function readEntries(): Promise<Entry[]> {
  const range = IDBKeyRange.bound('entry ', 'entry!');
  const written = await device('readonly', (table) => promisifyRequest(table.getAll(range) as IDBRequest<Entry[]>)).catch(() => []);
  const waiting = [...unwritten].flatMap(([key, value]) => (range.includes(key) && value ? (value as Entry) : []));
  return [...written.filter((entry) => !unwritten.has(keyOf(entry))), ...waiting];
}

export const loadFinding = <Found>(key: string) => read<Finding<Found>>(`found ${key}`);
export const saveFinding = <Found>(key: string, finding: Finding<Found>): void => void write(new Map([[`found ${key}`, finding]]));

/** Returns its key. It is no blob, which Safari's private windows refuse. */
export async function saveFile(bytes: Uint8Array): Promise<string> {
  const file = `file ${newId()}`;
  await write(new Map([[file, bytes]]));
  return file;
}

export async function loadFile(file: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await read<Uint8Array<ArrayBuffer>>(file);
  if (!bytes) throw new Error(say().shelf.fileGone);
  return bytes;
}
