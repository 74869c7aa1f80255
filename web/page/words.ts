import type { Diagnostic } from '../module/calls.js';
import type { Color, Vertex } from '../module/types.js';

const LONGEST_NAME = 30;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?…]$/.test(text) ? '' : '.');
}

export function colorName(color: Color): string {
  const name = String(color);
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
}

export function placeName(place: { vertex: Vertex } | { row: number; col: number }): string {
  return 'vertex' in place ? `vertex ${place.vertex}` : `row ${place.row}, column ${place.col}`;
}

// The page's own words for the options that it has.
const OPTIONS: Record<string, string | undefined> = {
  size: '“Size”',
  format: '“Format”',
  tiling: '“Cells”',
  colors: '“Colors”',
  par: '“Par”',
  match_case: '“Match case”',
  holes: '“Hole” in Edit for',
  target: '“End in”',
  crop: 'a box',
};

/** A note or an error, with each option in the page's words. */
export function spelled({ message = '', line, parts }: Partial<Diagnostic>): string {
  const spell = (option: string, value: string) => `${OPTIONS[option] ?? `the command line’s “${option}”`} ${value}`.trim();
  const text = parts?.map(({ words, option, value }) => words + (option && spell(option, value))).join('');
  return text === undefined ? message : (line ? `line ${line}: ` : '') + text;
}
