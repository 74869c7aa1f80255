// Devices hold states like these. They must open for good: never change them.
import { HARD, LEVEL } from '../boards.js';
import { expect, test } from '../fixtures.js';
import { readAgain, screenshotOf } from '../screenshots.js';
import type { Visitor } from '../visitor.js';

const NAMES: Record<string, string> = { R: 'red', G: 'green', B: 'blue', Y: 'yellow' };

const unsolved = { state: 'running', run: { seconds: 60 }, elapsed: 0, bound: 0 };
const workOn = (puzzle: object, mode: string, rest: object = {}) => ({ puzzle, mode, search: unsolved, step: 0, moves: [], zoom: { scale: 1, x: 0.5, y: 0.5 }, ...rest });
const puzzleOf = (grid: string[][], rest: object = {}) => ({ record: { grid }, game: 'kami', palette: ['G', 'R', 'B'], screenColors: {}, ...rest });
const saved = (id: string, time: number, state: object) => ({ version: 1, time, state: { id, past: [], future: [], fields: {}, ...state } });

const best = [{ row: 0, col: 1, color: 'R' }, { row: 0, col: 3, color: 'R' }];
const played = [{ row: 0, col: 0, color: 'B' }];
const GAME = workOn(puzzleOf([['R', 'G', 'R', 'G']], { limit: 4 }), 'play', {
  search: { state: 'proved', run: { seconds: 60 }, elapsed: 0, bound: 2, proof: 'distance', moves: best },
  moves: played,
});

async function arriveWith(visitor: Visitor, kept: Record<string, unknown>): Promise<void> {
  await visitor.arrive();
  await visitor.page.evaluate(async (values) => {
    const opening = indexedDB.open('minpaint');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction('kept', 'readwrite');
    for (const [key, value] of Object.entries(values)) writing.objectStore('kept').put(key.startsWith('file') ? Uint8Array.from(value as number[]) : value, key);
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, kept);
  await visitor.reload();
}

test('a game, its review, a followed solution and a painting with its undo come onto the shelf, once', async ({ visitor, page }) => {
  const example = workOn(puzzleOf([['R', 'B']], { isStock: true }), 'solution');
  const review = { isOpen: true, found: { status: 'optimal', par: 2, steps: [{ move: played[0], left: 2, lost: 1, better: best[0] }] } };
  const followed = workOn(puzzleOf([['B', 'G', 'B', 'G']]), 'solution', { step: 1, followed: best.map((move) => ({ ...move, color: 'B' })) });
  const row = ['B', 'B'];
  const [before, now, undone] = [['R', 'R'], ['R', 'G'], ['G', 'G']].map((first) => workOn(puzzleOf([first, row]), 'edit'));
  await arriveWith(visitor, {
    latest: 'd',
    'state a': saved('a', 1000, { work: example }),
    'state b': saved('b', 2000, { work: { ...GAME, review } }),
    'state d': saved('d', 3000, { work: now, past: [{ ...GAME, review }, followed, before], future: [undone], fields: { text: 'RG\nR' } }),
  });
  await visitor.reload();
  await expect(visitor.shelf).toHaveText([/In design/, /Step 2 of 2/, /1 move/]);

  await visitor.press(visitor.shelf.nth(2));
  await expect(visitor.caption).toHaveText('Move 1, B: lost 1 move');
  await visitor.choose('Play this board');
  await expect(visitor.headline).toHaveText('1 of 4 moves · Par 2');
  await visitor.expectRows(['BGRG']);
  await visitor.choose('Your boards');
  await visitor.press(visitor.shelf.nth(1));
  await visitor.expectRows(['BBBG']);
  await visitor.press('Back');
  await visitor.press(visitor.shelf.first());
  await visitor.press('Redo');
  await visitor.expectRows(['GG', 'BB']);
  for (const rows of [['RG', 'BB'], ['RR', 'BB']]) {
    await visitor.press('Undo');
    await visitor.expectRows(rows);
  }
  await expect(visitor.button('Undo')).toBeDisabled();
  await visitor.press('Back');
  await visitor.press('Solve my puzzle');
  await expect(page.getByLabel('Board as text')).toHaveValue('RG\nR');
});

test('a screenshot comes with its picture, its doubts and its corrections', async ({ visitor, page }) => {
  await visitor.arrive();
  const { buffer } = await screenshotOf(page, LEVEL, [4, 4]);
  const read = LEVEL.map((letters) => Array.from(letters, (letter) => NAMES[letter] ?? ''));
  const reading = { box: { x: 150, y: 110, width: 480, height: 384 }, doubts: [{ reason: { message: 'unclear', parts: [] }, cells: [{ index: 44, outline: [] }] }] };
  const photo = { picture: { file: 'file 1-2', width: 900, height: 900 }, reading, grid: read, tiling: 'square', doubtful: [44] };
  const screenColors = { red: '#d03a40', green: '#3fae62', blue: '#3565d0', yellow: '#f0d048' };
  const puzzle = puzzleOf(read.with(7, (read[7] ?? []).with(9, 'red')), { palette: Object.values(NAMES), screenColors, photo });
  await arriveWith(visitor, { 'state a': saved('a', 0, { work: workOn(puzzle, 'edit') }), 'file 1-2': [...buffer] });
  await visitor.press(visitor.shelf);
  await expect(visitor.headline).toHaveText('Check 1 marked cell');
  await expect(page.locator('.photo image')).toHaveAttribute('href', /^blob:/);
  await readAgain(visitor, {});
  await visitor.expectRows(LEVEL.with(7, 'GRGBYBYGGR'));
});

test('a batch comes with the work on its other boards, and a stopped search with its answer', async ({ visitor, page }) => {
  const text = '{"grid": ["RR"], "origin": "any"}\n{"grid": ["RGRG"]}\n{"grid": ["BG"], "origin": "any"}\n';
  const batch = { is_typed: false, file: 'file 3-4', count: 3, index: 0, visited: { 1: GAME } };
  const search = { state: 'unproved', run: { seconds: 60 }, elapsed: 60, bound: 1, stopped: 'time', moves: best };
  const hard = workOn(puzzleOf(HARD.map((letters) => Array.from(letters))), 'solution', { search });
  await arriveWith(visitor, {
    'state a': saved('a', 9000, { work: workOn(puzzleOf([['G', 'R']]), 'play', { batch }) }),
    'state b': saved('b', 1000, { work: hard }),
    'file 3-4': [...Buffer.from(text)],
  });
  await visitor.press(visitor.shelf.last());
  await expect(visitor.headline).toHaveText('2 moves, not proved best');
  expect(page.workers()).toEqual([]);
  await visitor.press('Back');
  await visitor.press(visitor.shelf.first());
  for (const rows of [['GR'], ['BGRG']]) {
    await visitor.expectRows(rows);
    await visitor.press('Next board');
  }
  await visitor.expectRows(['BG']);
});
