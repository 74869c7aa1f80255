import type { Note } from './types.js';

/** A board, move or option that cannot be used. The message names the cause and the place. */
export class InputError extends Error implements Note {
  override name = 'InputError';
  code = 'input';
  declare line?: number;
  declare option?: string;
  declare value?: string;
}
