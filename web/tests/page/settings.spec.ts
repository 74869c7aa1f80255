import { LEVEL } from '../boards.js';
import { expect, test } from '../fixtures.js';
import { screenshotOf } from '../screenshots.js';
import type { Visitor } from '../visitor.js';

const BOARD = { grid: [['red', 'blue', 'yellow', 'green', 'purple', 'orange']], origin: [0, 0] };

const fillsOf = ({ board }: Visitor) => board.locator('.paint').evaluateAll((paints) => paints.map((paint) => getComputedStyle(paint).fill));

for (const [locale, verdict, step] of [['zh-CN', '5 步，已证明最少', '按 蓝色'], ['ja-JP', '5手：最短と証明済み', '青 を押す'], ['de-DE', '5 moves, proved the fewest', 'Press blue']]) {
  test.describe(`in a browser set to ${locale ?? ''}`, () => {
    test.use({ locale });

    test('the verdict and the steps are in that language, or else in English', async ({ visitor }) => {
      await visitor.arrive(BOARD);
      await expect(visitor.headline).toHaveText(verdict ?? '');
      await expect(visitor.caption).toHaveText(step ?? '');
    });
  });
}

test('the language can be changed and is kept, with letters to match and a sentence for an error', async ({ visitor, page }) => {
  await visitor.arrive(BOARD);
  await visitor.choose('Settings');
  await expect(visitor.dialog).toContainText('a language model’s translations');
  await visitor.press('简体中文');
  await visitor.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expect(page.locator('.symbols')).toHaveText('红蓝黄绿紫橙');
  await visitor.bring('paste', 'RGB\nRGB\nRG\nRGB');
  await expect(page.locator('.error')).toContainText('第 3 行：各行的长度不同。');
});

test('letters can be switched off, and a palette leaves a screenshot its own colors', async ({ visitor, page }) => {
  await visitor.arrive(BOARD);
  const bright = await fillsOf(visitor);
  await visitor.choose('Settings');
  await visitor.press('Paper');
  await page.getByLabel('Letters on the colors').uncheck();
  await visitor.reload();
  expect((await fillsOf(visitor)).filter((fill) => bright.includes(fill))).toEqual([]);
  await expect(page.locator('.symbols text')).toHaveCount(0);
  await visitor.bring('drop', await screenshotOf(page, LEVEL));
  await visitor.expectRows(LEVEL);
  expect((await fillsOf(visitor))[0]).toBe('rgb(208, 58, 64)');
});

// How linear sRGB looks without red, green or blue cones, by Machado, Oliveira and Fernandes (2009).
const SIGHTS = [
  [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];
const TO_CONES = [[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.63]];
const TO_OKLAB = [[0.21, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]];

const times = (matrix: number[][], color: number[]) => matrix.map((row) => row.reduce((sum, weight, i) => sum + weight * (color[i] ?? NaN), 0));

function leastDifference(fills: string[], sight: number[][]): number {
  const linear = fills.map((fill) => (fill.match(/\d+/g) ?? []).map((channel) => (Number(channel) / 255) ** 2.2));
  const seen = linear.map((color) => times(TO_OKLAB, times(TO_CONES, times(sight, color).map((part) => Math.max(0, part))).map(Math.cbrt)));
  return Math.min(...seen.flatMap((a, i) => seen.slice(0, i).map((b) => Math.hypot(...a.map((part, axis) => part - (b[axis] ?? NaN))))));
}

test('one palette keeps six colors apart for each common kind of color blindness', async ({ visitor }) => {
  await visitor.arrive({ ...BOARD, grid: [['brown', 'red', 'olive', 'green', 'gray', 'teal']] });
  const own = await fillsOf(visitor);
  await visitor.choose('Settings');
  await visitor.press('Color-blind');
  await expect.poll(() => fillsOf(visitor)).not.toEqual(own);
  const safe = await fillsOf(visitor);
  expect(Math.min(...SIGHTS.map((sight) => leastDifference(own, sight)))).toBeLessThan(0.08);
  for (const sight of SIGHTS) expect(leastDifference(safe, sight)).toBeGreaterThan(0.14);
});
