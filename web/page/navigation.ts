// Keeps the browser's history in step with the state: an entry for each board, and one more for an open dialog.
import { openLink } from './sources/link.js';
import { cancelLoading, load } from './sources/loading.js';
import { loadLatestState, loadState } from './state/device.js';
import { EXAMPLE } from './state/example.js';
import { linkTo } from './state/link.js';
import { isDrawn } from './state/puzzle.js';
import { newId, store } from './state/store.js';

interface Entry {
  id: string;
  dialog?: string;
}

// Browsers refuse a page that changes its address too often.
const ADDRESS_DELAY_MILLISECONDS = 400;
const LEFT_ENTRY = 'minpaint left entry';

/** How many moves through the history are still to be taken into the state. */
let following = 0;
let isLeavingDialog = false;
let addressTimer: number | undefined;

const currentEntry = () => (history.state ?? undefined) as Entry | undefined;

/** The address holds the board too, for a bookmark, and for a browser that keeps nothing. */
async function writeAddress(): Promise<void> {
  const { puzzle, mode } = store.work;
  const isLinked = isDrawn(puzzle.record) && !(puzzle.isStock && String(puzzle.record.grid) === String(EXAMPLE.record.grid));
  const address = isLinked ? await linkTo(puzzle, mode === 'play') : location.href.replace(/#.*/, '');
  const isCurrent = puzzle === store.puzzle && following === 0 && currentEntry()?.id === store.state.id;
  if (isCurrent && address !== location.href) history.replaceState(history.state, '', address);
}

export function followState(): void {
  if (following > 0 || isLeavingDialog) return;
  window.clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => void writeAddress(), ADDRESS_DELAY_MILLISECONDS);
  const entry = currentEntry();
  const { id, dialog } = store.state;
  if (entry?.dialog && !dialog) {
    isLeavingDialog = true;
    history.back();
    return;
  }
  if (entry?.id !== id) history[entry ? 'pushState' : 'replaceState']({ id } satisfies Entry, '');
  const shown = currentEntry()?.dialog;
  if (shown !== dialog?.name) history[shown ? 'replaceState' : 'pushState']({ id, dialog: dialog?.name } satisfies Entry, '');
}

/** An entry with no saved state has only its address to go by. */
async function enter(entry: Entry | undefined): Promise<void> {
  const saved = entry?.id === store.state.id ? store.state : await loadState(entry?.id);
  if (entry?.id !== currentEntry()?.id) return;
  if (saved) {
    const name = currentEntry()?.dialog;
    store.replace({ ...saved, dialog: saved.dialog?.name === name ? saved.dialog : name ? { name } : undefined });
    return;
  }
  if (entry) history.replaceState(null, '');
  if (location.hash.length > 1) await load((signal) => openLink(location.hash, signal));
}

async function followHistory(): Promise<void> {
  if (isLeavingDialog) {
    isLeavingDialog = false;
  } else {
    cancelLoading();
    following++;
    await enter(currentEntry()).finally(() => following--);
  }
  followState();
}

/** Chromium empties an entry whose address changes while a reload is under way, so the tab keeps a copy. */
function keepEntryOverReloads(): void {
  const isReload = performance.getEntriesByType('navigation').some((timing) => (timing as PerformanceNavigationTiming).type === 'reload');
  try {
    if (isReload && !currentEntry()) history.replaceState(JSON.parse(sessionStorage.getItem(LEFT_ENTRY) ?? 'null'), '');
    sessionStorage.setItem(LEFT_ENTRY, 'null');
    window.addEventListener('pagehide', () => sessionStorage.setItem(LEFT_ENTRY, JSON.stringify(history.state)));
  } catch {
    // A browser that forbids storage has no state to go back to.
  }
}

/** Brings back what this tab was showing. A new tab takes a copy of what any was showing last. */
export async function restore(): Promise<void> {
  keepEntryOverReloads();
  const own = await loadState(currentEntry()?.id);
  const latest = own ? undefined : await loadLatestState();
  store.replace(own ?? (latest ? { ...latest, id: newId() } : store.state));
  if (!own) await enter(currentEntry());
  window.addEventListener('popstate', () => void followHistory());
}
