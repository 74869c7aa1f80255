// The link format, which later releases must keep reading: "#v1=", then a JSON record as the command line
// reads it, compressed as by zlib, in base64url without padding. zlib's checksum finds a link that was cut.
import type { Puzzle } from './puzzle.js';
import { withMeta } from './record-meta.js';

const VERSION = 1;
const MOST_BYTES = 16 * 2 ** 20;
const TOO_LARGE = 'the board is too large for a link';

async function transform(bytes: Uint8Array<ArrayBuffer>, stream: CompressionStream): Promise<Uint8Array> {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if ((size += chunk.value.length) > MOST_BYTES) throw new RangeError(TOO_LARGE);
    chunks.push(chunk.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function encodeLink(record: object): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(record));
  if (json.length > MOST_BYTES) throw new RangeError(TOO_LARGE);
  const packed = await transform(json, new CompressionStream('deflate'));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return `#v${VERSION}=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function linkTo(puzzle: Puzzle, play: boolean): Promise<string> {
  return new URL(await encodeLink(withMeta(puzzle, play)), location.href).href;
}

/** The record's bytes, for the library to read. A link in a sentence often takes the next mark along. */
export async function decodeLink(fragment: string): Promise<Uint8Array> {
  const [, version, payload = ''] = /^#v(\d+)=([\w+/-]*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new Error('it was made by a newer minpaint than this page');
  if (Number(version) !== VERSION) throw new Error('it does not hold a board');
  try {
    const packed = Uint8Array.from(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
    return await transform(packed, new DecompressionStream('deflate'));
  } catch (error) {
    throw error instanceof RangeError ? error : new Error('it was cut short or changed on its way; ask for it again');
  }
}

/** The fragment, if `text` is a link to a board, or a message with one. A record may hold one too, and is not such. */
export function fragmentIn(text: string): string | undefined {
  return /^[^{#]*(#v\d+=[^\s{]*)[^{]*$/.exec(text)?.[1];
}
