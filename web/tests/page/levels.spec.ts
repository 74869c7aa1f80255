import { readFileSync } from 'node:fs';
import { type Board, flood, type LevelMeta } from 'minpaint';
import { expect, test } from '../fixtures.js';
import type { Visitor } from '../visitor.js';

const lines = readFileSync(new URL('../../levels/chapters.jsonl', import.meta.url), 'utf8').trim().split('\n');
const LEVELS = lines.map((line) => JSON.parse(line) as Board & { meta: LevelMeta });

/** By keys, since the colors are in the order of their numbers. */
async function playToPar(visitor: Visitor, level: Board): Promise<void> {
  const colors = [...new Set([...(level.grid ?? []).flat(), level.target])].filter((color) => color != null).sort();
  for (const { row, col, color } of flood(level).moves ?? []) {
    await visitor.page.keyboard.press(String(colors.indexOf(color) + 1));
    if (level.origin === undefined) await visitor.tap(row, col);
  }
}

async function openLevels(visitor: Visitor): Promise<void> {
  await visitor.arrive();
  await visitor.press('Play');
}

test('every level is played to its par, each a tap from the last, and the progress is kept', async ({ visitor, page, hasTouch }) => {
  test.skip(!hasTouch, 'once is enough');
  test.slow();
  await openLevels(visitor);
  expect(await page.locator('.chapter').count()).toBeGreaterThanOrEqual(10);
  await visitor.press('Level 1-1');
  for (const level of LEVELS) {
    await expect(visitor.headline).toHaveText(`0 moves · Par ${level.meta.par ?? NaN}`);
    await playToPar(visitor, level);
    await expect(page.locator('.win h2')).toHaveText('Perfect!');
    await visitor.press(level === LEVELS.at(-1) ? 'Another board' : 'Next level');
  }
  await expect(visitor.headline).toHaveText('Play');
  await visitor.reload();
  await expect(visitor.detail).toHaveText(`★ ${3 * LEVELS.length} of ${3 * LEVELS.length}`);
});

test('a level keeps the player’s best through a restart, and editing it makes a copy', async ({ visitor, page }) => {
  const [level] = LEVELS;
  if (!level) throw new Error('there are no levels');
  await openLevels(visitor);
  await visitor.press('Level 1-1');
  const start = await visitor.rows();
  await playToPar(visitor, level);
  await visitor.press('Restart');
  await visitor.choose('Edit this board');
  await visitor.resize(1, 1);
  await expect(visitor.notice).toContainText('This is a copy');
  await visitor.choose('Your boards');
  await expect(visitor.shelf).toHaveCount(1);
  await visitor.press('Play');
  await expect(visitor.button('Level 1-1')).toHaveText(`Par ${level.meta.par ?? NaN} · best ${level.meta.par ?? NaN}`);
  await expect(page.locator('.tile.next')).toHaveAccessibleName('Level 1-2');
  await visitor.press('Level 1-1');
  await visitor.expectRows(start);
});

test('spare moves set how many a level allows', async ({ visitor }) => {
  await openLevels(visitor);
  await visitor.press('2', 'Spare moves over par');
  await visitor.press('Level 1-1');
  const par = LEVELS[0]?.meta.par ?? NaN;
  await expect(visitor.headline).toHaveText(`0 of ${par + 2} moves · Par ${par}`);
});

test('the puzzle of the day goes by the date alone, and a win is shared as a puzzle', async ({ visitor, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const puzzleOn = async (time: string) => {
    await page.clock.setFixedTime(time);
    await openLevels(visitor);
    await visitor.press('Puzzle of the day');
    await expect(visitor.headline).toContainText('Par');
    return visitor.rows();
  };
  const monday = await puzzleOn('2030-03-04T09:00');
  expect(await puzzleOn('2030-03-05T09:00')).not.toEqual(monday);
  await page.evaluate(() => indexedDB.deleteDatabase('minpaint 2'));
  await page.goto('about:blank');
  expect(await puzzleOn('2030-03-04T21:00')).toEqual(monday);
  await expect(visitor.detail).toHaveText('Puzzle of the day · March 4');

  await page.clock.setSystemTime('2030-03-04T21:00');
  for (let left = 3; left > 0; left--) {
    await visitor.press('Hint');
    await expect(visitor.caption).toContainText(`${left} to go`);
    await visitor.tapMark();
  }
  await visitor.press('Share');
  await expect(visitor.notice).toContainText('with the answer hidden');
  expect(await visitor.clipboard()).toMatch(/^minpaint · Puzzle of the day · March 4\n⭐⭐⭐ 3 moves \(Par 3\)\n.*#v1=/);
});
