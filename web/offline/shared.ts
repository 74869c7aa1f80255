// What a phone's share sheet sent, on its way from the service worker to the page.
import { del, get, set } from 'idb-keyval';

const KEY = 'minpaint shared';

export function keepShared(source: File | string): Promise<void> {
  return set(KEY, source);
}

export async function takeShared(): Promise<File | string | undefined> {
  const source = await get<File | string>(KEY);
  // A file is read from its entry, so a copy must be made before that goes.
  const copy = source instanceof File ? new File([await source.arrayBuffer()], source.name, { type: source.type }) : source;
  if (source !== undefined) await del(KEY);
  return copy;
}
