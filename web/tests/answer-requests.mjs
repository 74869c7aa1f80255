// Takes requests as JSON on standard input, and prints what the npm package makes of each.
import process from 'node:process';
import { json } from 'node:stream/consumers';
import * as minpaint from 'minpaint';

function answer({ command, bytes, pixels, options }) {
  const board = pixels ? { ...pixels, data: Uint8Array.from(pixels.data) } : bytes && Uint8Array.from(bytes);
  try {
    return { result: board ? minpaint[command](board, options) : minpaint[command](options) };
  } catch (error) {
    if (!(error instanceof minpaint.InputError)) throw error;
    return { error: { ...error, message: error.message } };
  }
}

process.stdout.write(JSON.stringify((await json(process.stdin)).map(answer)));
