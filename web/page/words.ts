import type { Color } from '../module/types.js';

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

export function placeName(place: { vertex: number } | { row: number; col: number }): string {
  return 'vertex' in place ? `vertex ${place.vertex}` : `row ${place.row}, column ${place.col}`;
}

/** The library's advice names the command line's options. Here they are fields of a dialog. */
export function withoutFlags(message: string): string {
  return message
    .replace(/: try --.*| \(try --[^)]*\)/, '')
    .replace(/--(size|format|colors|match-case|origin)\b/g, (_, name: string) => `the option “${name.replace('-', ' ')}”`);
}
