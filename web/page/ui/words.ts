import type { Diagnostic } from '../../module/calls.js';
import type { Color, Vertex } from '../../module/types.js';

const LONGEST_NAME = 30;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function sentence(text: string): string {
  return capitalized(text) + (/^$|[.!?…]$/.test(text) ? '' : '.');
}

export function colorName(color: Color): string {
  const name = String(color);
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
}

export function placeName(place: { vertex: Vertex } | { row: number; col: number }): string {
  return 'vertex' in place ? `vertex ${place.vertex}` : `row ${place.row}, column ${place.col}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

// The page's own words for the options that are fields of a dialog.
const FIELDS: Record<string, string | undefined> = {
  size: '“Size”',
  format: '“Format”',
  tiling: '“Cells”',
  colors: '“Colors”',
  par: '“Par”',
  match_case: '“Match case”',
  crop: 'a box',
};

function optionWords(option: string, value: string, behind?: Opener): string {
  if (option === 'holes') return `“Recolor” in Edit, to make ${value} a wall`;
  if (option === 'target' || option === 'origin' || option === 'game') return `the ${option === 'origin' ? 'start' : option} under “Game”`;
  const field = FIELDS[option];
  if (!field) return `the command line’s “${option}” ${value}`.trim();
  if (behind === 'Adjust') return '“Adjust”';
  return `${field} ${value}`.trim() + (behind ? ` under “${behind}”` : '');
}

/** The button that opens a dialog. */
type Opener = 'Adjust' | 'Text';

/** A note or an error, with each option in the page's words. While the fields are `behind` a button, it names that. */
export function spelled({ message = '', line, parts }: Partial<Diagnostic>, behind?: Opener): string {
  const text = parts?.map(({ words, option, value }) => words + (option && optionWords(option, value, behind))).join('');
  return text === undefined ? message : (line ? `line ${line}: ` : '') + text.replace('“Adjust” or “Adjust”', '“Adjust”');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? spelled(error) : String(error);
}

/** Work that the visitor stopped, or replaced with other work, is no failure. */
export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}
