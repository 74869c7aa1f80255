import type { Paint } from '../../module/calls.js';
import type { Color } from '../../module/types.js';
import { library } from '../library.js';
import { distinct, type Puzzle } from '../state/puzzle.js';

export type Paints = (color: Color) => Paint | undefined;

const MOST_PAINTS = 10_000;

/** How the puzzle's colors are shown, and any `others` that a solution brings in. */
export function paintsOf({ palette, screenColors }: Puzzle, others: readonly Color[] = []): Paints {
  const names = distinct([...palette.slice(0, MOST_PAINTS), ...others]).map(String);
  const paints = library.call('paints', { names, screenColors });
  const byName = new Map(names.map((name, index) => [name, paints[index]]));
  return (color) => byName.get(String(color));
}

export function applyPaint({ style }: ElementCSSInlineStyle, paint: Paint | undefined): void {
  style.setProperty('--fill', paint?.fill ?? null);
  style.setProperty('--on-fill', paint?.ink ?? null);
}
