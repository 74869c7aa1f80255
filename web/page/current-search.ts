// The search for the store's puzzle, which gives the solution its moves and play its par.
import { isStencil } from './games.js';
import { Search } from './search.js';
import { store } from './store.js';

const SECONDS = 60;

const listeners: (() => void)[] = [];
let search: Search | undefined;

store.listen(() => {
  const { record, game } = store.puzzle;
  if (search?.record === record && search.isStencil === isStencil(game)) return;
  search?.stop();
  search = undefined;
});

export function onSearchChange(listener: () => void): void {
  listeners.push(listener);
}

/** Starts it, if it has not begun. */
export function currentSearch(): Search {
  if (search) return search;
  const started = new Search(store.puzzle, () => {
    if (started === search) for (const listener of listeners) listener();
  });
  void started.run(SECONDS);
  return (search = started);
}
