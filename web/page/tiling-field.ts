import type { Tiling } from '../module/types.js';
import { byId } from './dom.js';
import { TABLES } from './library.js';

/** Fills a list with the tilings, after any entry that it has for none. Returns what reads it. */
export function tilingField(id: string): () => Tiling | undefined {
  const select = byId(id, HTMLSelectElement);
  for (const [name, cells] of Object.entries(TABLES.tilings)) select.add(new Option(cells.replace(/^./, (first) => first.toUpperCase()), name));
  return () => (select.value || undefined) as Tiling | undefined;
}
