/** A board, move or option that cannot be used. The message names the cause and the place. */
export class InputError extends Error {
  override name = 'InputError';
}
