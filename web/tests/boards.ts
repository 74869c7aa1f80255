import { deflateSync } from 'node:zlib';

/** The same rows of letters for the same arguments. */
export function noise(rows: number, cols: number, letters: string, seed = 1): string[] {
  let state = seed;
  const next = () => letters.charAt((state = (state * 48271) % 2147483647) % letters.length);
  return Array.from({ length: rows }, () => Array.from({ length: cols }, next).join(''));
}

/** No search proves this one while a test runs. */
export const HARD = noise(30, 30, 'RGBYPO');

/** Of the size of Overflowing Palette's. */
export const LEVEL = ['RRGGGBBYYY', 'RRGBGBBYRY', 'YRGGGBBYYY', 'YYYRRRGGBB', 'BBYRYRGGBB', 'BBYRRRYYRR', 'GGGBBBYGRR', 'GRGBYBYGGG'];

/** The second example of LeetCode 3071, which takes 12 edits. */
export const LETTER_Y = [
  [0, 1, 0, 1, 0],
  [2, 1, 0, 1, 2],
  [2, 2, 2, 0, 1],
  [2, 2, 2, 2, 2],
  [2, 1, 2, 2, 2],
];

/** The same record, to be played. */
export const toPlay = (record: { meta?: object } & Record<string, unknown>) => ({ ...record, meta: { ...record.meta, play: true } });

/** A link as docs/web.md describes it, made without the page's code. */
export function fragmentOf(record: object): string {
  return `#v1=${deflateSync(JSON.stringify(record)).toString('base64url')}`;
}
