// The browser decodes pictures. These see to it that it gives the pixels that the command line would get.
import { context2d, pngOf } from '../ui/canvas.js';
import { say } from '../words/say.js';

const EXIF_ORIENTATION = 0x0112;

/** From stored pixels to upright ones, as a canvas's transform, for each orientation from 2 to 8. */
const TURNS = [
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
] as const;

export function pixelsOf(source: CanvasImageSource, width: number, height: number): Uint8ClampedArray {
  const context = context2d(width, height);
  context.drawImage(source, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}

/** Against fingerprinting, some browsers add noise to a canvas, and some make up its pixels. Returns a note on the first, and throws on the second. */
export function checkCanvas(): string[] {
  const side = 128;
  const known = Uint8ClampedArray.from({ length: side * side * 4 }, (_, i) => (i % 4 === 3 ? 255 : (i * 37) % 251));
  const context = context2d(side, side);
  context.putImageData(new ImageData(known, side, side), 0, 0);
  const error = context.getImageData(0, 0, side, side).data.reduce((most, value, i) => Math.max(most, Math.abs(value - (known[i] ?? 0))), 0);
  if (error > 1) throw new Error(say().bring.hiddenPixels);
  return error > 0 ? [say().bring.noisyPixels] : [];
}

/** `exif` is a TIFF header and a directory of 12-byte entries. One that cannot be read asks for nothing. */
function orientationIn(exif: DataView): number {
  try {
    const start = exif.getUint8(0) === 'E'.charCodeAt(0) ? 6 : 0;
    const isLittle = exif.getUint8(start) === 'I'.charCodeAt(0);
    const directory = start + exif.getUint32(start + 4, isLittle);
    for (let i = 0; i < exif.getUint16(directory, isLittle); i++) {
      const entry = directory + 2 + 12 * i;
      if (exif.getUint16(entry, isLittle) === EXIF_ORIENTATION) return exif.getUint16(entry + 8, isLittle);
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return 1;
}

/** A WebP's orientation, and the file with that made void. */
function withoutOrientation(file: ArrayBuffer): { orientation: number; bytes: Uint8Array<ArrayBuffer> } | undefined {
  const [bytes, view] = [new Uint8Array(file), new DataView(file)];
  const typeAt = (at: number) => String.fromCharCode(...bytes.subarray(at, at + 4));
  if (typeAt(0) !== 'RIFF' || typeAt(8) !== 'WEBP') return undefined;
  for (let at = 12; at + 8 <= bytes.length; ) {
    const length = view.getUint32(at + 4, true);
    if (typeAt(at) === 'EXIF') {
      const orientation = orientationIn(new DataView(file.slice(at + 8, at + 8 + length)));
      return { orientation, bytes: bytes.fill(0, at + 8, at + 8 + length) };
    }
    at += 8 + length + (length % 2);
  }
  return undefined;
}

/** Browsers differ on whether they turn a WebP as it asks, so one that does ask is made an upright PNG. */
export async function upright(file: Blob): Promise<Blob> {
  const stored = withoutOrientation(await file.arrayBuffer());
  const turn = stored && TURNS[stored.orientation - 2];
  if (!turn) return file;
  const bitmap = await createImageBitmap(new Blob([stored.bytes]));
  const [a, b, c, d] = turn;
  const [width, height] = a === 0 ? [bitmap.height, bitmap.width] : [bitmap.width, bitmap.height];
  const context = context2d(width, height);
  context.setTransform(a, b, c, d, a + c < 0 ? width : 0, b + d < 0 ? height : 0);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return pngOf(context);
}
