import { TABLES } from '../library.js';
import { byId } from './dom.js';
import { capitalized } from './words.js';

/** After any entry that the list has for none. */
export function listTilings(id: string): void {
  byId(id, HTMLSelectElement).append(...Object.entries(TABLES.tilings).map(([name, cells]) => new Option(capitalized(cells), name)));
}

export function listNames(id: string, names: readonly string[]): void {
  byId(id, HTMLSelectElement).append(...names.map((name) => new Option(capitalized(name), name)));
}

export function listGames(id: string): void {
  byId(id, HTMLSelectElement).append(...TABLES.games.map(({ title, name }) => new Option(title, name)));
}
