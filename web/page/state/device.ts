// What is kept on the device: a state for each entry of the browser's history, and the files that states name.
// Later releases must open what this one saved, so a change to `State` that adds more than optional keys needs
// a new version and a migration.
import { parse, stringify } from 'devalue';
import { createStore, delMany, get, getMany, keys, promisifyRequest, set, type UseStore } from 'idb-keyval';
import { newId, type State } from './store.js';
import { filesOf } from './work.js';

interface Saved {
  version: number;
  time: number;
  state: State;
}

const VERSION = 1;
const KEPT_STATES = 20;

const kept = createStore('minpaint', 'kept');
/** A browser that forbids storage throws at once, and this makes that a rejection like any other. */
const device: UseStore = async (mode, use) => kept(mode, use);
/** Those in use, so that the page works where nothing can be kept. */
const openFiles = new Map<string, Blob>();

/** A browser drops the writes that are still waiting when the page goes. The tab's own storage takes one at once. */
const UNWRITTEN = 'minpaint unwritten';
let unwritten: Saved | undefined;

window.addEventListener('pagehide', () => {
  try {
    if (unwritten) sessionStorage.setItem(UNWRITTEN, stringify(unwritten));
    else sessionStorage.removeItem(UNWRITTEN);
  } catch {
    // The last state that was written comes back instead.
  }
});

async function write(saved: Saved): Promise<void> {
  unwritten = saved;
  await device('readwrite', (table) => {
    table.put(saved, `state ${saved.state.id}`);
    table.put(saved.state.id, 'latest');
    // The browser would else wait to hear from the page again, which may be gone by then.
    table.transaction.commit();
    return promisifyRequest(table.transaction);
  }).finally(() => {
    if (unwritten === saved) unwritten = undefined;
  });
}

export const saveState = (state: State) => write({ version: VERSION, time: Date.now(), state });

/** Call it before any state is loaded. */
export async function writeUnwritten(): Promise<void> {
  const text = sessionStorage.getItem(UNWRITTEN);
  sessionStorage.removeItem(UNWRITTEN);
  if (text) await write(parse(text) as Saved);
}

export async function loadState(id: string | undefined): Promise<State | undefined> {
  const saved = await get<Saved>(`state ${id ?? ''}`, device).catch(() => undefined);
  return saved?.version === VERSION ? saved.state : undefined;
}

export async function loadLatestState(): Promise<State | undefined> {
  return loadState(await get<string>('latest', device).catch(() => undefined));
}

/** Returns its name. */
export async function saveFile(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const file = `file ${newId()}`;
  openFiles.set(file, new Blob([bytes]));
  // Not as a blob, which Safari's private windows refuse. A failure is told when the state is saved.
  await set(file, bytes, device).catch(() => undefined);
  return file;
}

export async function loadFile(file: string): Promise<Blob> {
  const open = openFiles.get(file);
  if (open) return open;
  const bytes = await get<Uint8Array<ArrayBuffer>>(file, device);
  if (!bytes) throw new Error('the file is no longer on this device: bring it again');
  return new Blob([bytes]);
}

/** It lets them pile up first, since it must read them all. */
export async function forgetOldStates(): Promise<void> {
  const all = await keys<string>(device);
  const stateKeys = all.filter((key) => key.startsWith('state '));
  if (stateKeys.length <= 2 * KEPT_STATES) return;
  const saved = (await getMany<Saved>(stateKeys, device)).filter((each) => each !== undefined).sort((a, b) => b.time - a.time);
  const inUse = saved.slice(0, KEPT_STATES).flatMap(({ state: { id, work, past, future, cropping } }) => [
    `state ${id}`,
    cropping?.picture.file,
    ...[work, ...past, ...future].flatMap(filesOf),
  ]);
  await delMany(all.filter((key) => key !== 'latest' && !inUse.includes(key)), device);
}
