// Every board that the visitor has brought or made. A new one replaces nothing, and only the visitor deletes one.
import { signal } from '@preact/signals';
import { keyOf, readEntries, write, type Writes } from './device.js';
import { type Entry, filesOf, newId } from './entry.js';

type News = [id: string, entry: Entry | undefined][];

export const shelf = signal<ReadonlyMap<string, Entry>>(new Map());

/** Their addresses may still be in the history, and must not bring them back. */
export const deletedIds = new Set<string>();

let persisting: Promise<boolean> | undefined;
const otherTabs = new BroadcastChannel('minpaint shelf');

function take(news: News): void {
  const entries = new Map(shelf.value);
  for (const [id, entry] of news) {
    if (!entry) {
      entries.delete(id);
      deletedIds.add(id);
    } else if (entry.changed >= (entries.get(id)?.changed ?? 0)) {
      entries.set(id, entry);
    }
  }
  shelf.value = entries;
}

/** Each replaces the revision that this tab knows. */
function store(news: News, writes: Writes = new Map()): Promise<boolean> {
  for (const [id, entry] of news) {
    const known = shelf.value.get(id);
    if (known) writes.set(keyOf(known), undefined);
    if (entry) writes.set(keyOf(entry), entry);
  }
  take(news);
  otherTabs.postMessage(news);
  return write(writes);
}

export const newestFirst = (entries: Iterable<Entry>): Entry[] => [...entries].sort((a, b) => b.changed - a.changed);

/** The entry as a board of its own, beside another revision of it. */
const apart = (entry: Entry): Entry => ({ ...entry, id: entry.revision, isLevel: undefined, batch: undefined });

/** Where two tabs changed one board without hearing of each other, both changes stay, as two boards. */
export async function openShelf(): Promise<void> {
  otherTabs.onmessage = ({ data }: MessageEvent<News>) => take(data);
  for (const entry of newestFirst(await readEntries())) {
    const known = shelf.value.get(entry.id);
    if (!known || known.changed < entry.changed) take([[entry.id, entry]]);
    else if (known.revision !== entry.revision) void store([[entry.revision, apart(entry)]], new Map([[keyOf(entry), undefined]]));
  }
}

export function save(entry: Entry): Entry {
  // Browsers that ask the visitor about this do so once there is something to keep.
  persisting ??= (navigator.storage as StorageManager | undefined)?.persist();
  const saved = { ...entry, revision: newId(), changed: Math.max(Date.now(), entry.changed + 1) };
  void store([[entry.id, saved]]);
  return saved;
}

/** What an entry from elsewhere adds to the shelf. It replaces nothing, and a level keeps the better of two records. */
function additionsOf(entry: Entry): Entry[] {
  const own = shelf.value.get(entry.id);
  if (!own) return [entry];
  if (own.revision === entry.revision || shelf.value.has(entry.revision)) return [];
  if (!own.isLevel) return [apart(entry)];
  const record = entry.best !== undefined && entry.best < (own.best ?? Infinity) ? [{ ...own, best: entry.best, revision: newId() }] : [];
  return entry.best === undefined && entry.work.moves.length > 0 ? [apart(entry)] : record;
}

/** With the files and findings in `writes`. Returns whether they are kept. */
export function adopt(entries: readonly Entry[], writes: Writes): Promise<boolean> {
  return store(entries.flatMap(additionsOf).map((entry) => [entry.id, entry]), writes);
}

/** But for the files that a board on the shelf needs. */
export function forget(keys: readonly string[]): void {
  const needed = new Set([...shelf.value.values()].flatMap(filesOf));
  void write(new Map(keys.filter((key) => !needed.has(key)).map((key) => [key, undefined])));
}

/** With the other boards of its text. */
export function remove({ id, batch }: Entry): void {
  const gone = [...shelf.value.values()].filter((entry) => entry.id === id || (batch && entry.batch?.file === batch.file));
  void store(gone.map((entry) => [entry.id, undefined]));
  forget(gone.flatMap((entry) => [`found ${entry.id} answer`, `found ${entry.id} review`, ...filesOf(entry)]));
}
