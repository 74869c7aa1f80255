// The link format, which later releases must keep reading: "#v1=", then a JSON record as the command line
// reads it, compressed as by zlib, in base64url without padding. zlib's checksum finds a link that was cut.
import { say } from '../words/say.js';
import type { Puzzle } from './puzzle.js';
import { withMeta } from './record-meta.js';

const VERSION = 1;
const MOST_BYTES = 16 * 2 ** 20;

async function transform(bytes: Uint8Array<ArrayBuffer>, stream: CompressionStream): Promise<Uint8Array> {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if ((size += chunk.value.length) > MOST_BYTES) throw new RangeError(say().link.tooLarge);
    chunks.push(chunk.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function encodeLink(puzzle: Puzzle, play: boolean): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(withMeta(puzzle, play)));
  if (json.length > MOST_BYTES) throw new RangeError(say().link.tooLarge);
  const packed = await transform(json, new CompressionStream('deflate'));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return `#v${VERSION}=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function linkTo(puzzle: Puzzle, play: boolean): Promise<string> {
  return new URL(await encodeLink(puzzle, play), location.href).href;
}

/** The record's bytes, for the library to read. A link in a sentence often takes the next mark along. */
export async function decodeLink(fragment: string): Promise<Uint8Array> {
  const [, version, payload = ''] = /^#v(\d+)=([\w+/-]*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new Error(say().link.newer);
  if (Number(version) !== VERSION) throw new Error(say().link.empty);
  try {
    const packed = Uint8Array.from(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
    return await transform(packed, new DecompressionStream('deflate'));
  } catch (error) {
    throw error instanceof RangeError ? error : new Error(say().link.cut);
  }
}

/** The fragment, if `text` is a link to a board, or a message with one. A record may hold one too, and is not such. */
export function fragmentIn(text: string): string | undefined {
  return /^[^{#]*(#v\d+=[^\s{]*)[^{]*$/.exec(text)?.[1];
}
