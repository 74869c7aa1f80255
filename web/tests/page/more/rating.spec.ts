import { inflateSync } from 'node:zlib';
import { HARD, LETTER_Y } from '../../boards.js';
import { expect, test } from '../../fixtures.js';

test('Edit rates the board as it is painted', async ({ visitor }) => {
  await visitor.arrive({ grid: ['RGRGR'] });
  await visitor.press('Edit');
  await expect(visitor.headline).toHaveText('Paint the board · par 2');
  await expect(visitor.figures).toHaveText(['5', '3 of 5', '3', '2']);
  await visitor.tap(0, 1);
  await expect(visitor.figures).toHaveText(['3', '1 of 3', '1', '1']);
  await visitor.press('Undo');
  await expect(visitor.figures).toHaveText(['5', '3 of 5', '3', '2']);
  await visitor.press('Solve');
  await expect(visitor.figures.first()).toBeHidden();
});

test('solutions are counted only so far, and a stencil has just its par', async ({ visitor }) => {
  await visitor.arrive({ grid: ['RG'.repeat(7)], target: 'G', only_target: true });
  await visitor.press('Edit');
  await expect(visitor.figures).toHaveText(['14', '7 of 7', '1000+', '7']);
  await visitor.arrive({ grid: LETTER_Y, meta: { game: 'letter-y' } });
  await expect(visitor.game).toHaveText('Letter Y');
  await visitor.press('Edit');
  await expect(visitor.headline).toHaveText('Paint the board · par 12');
  await expect(visitor.figures.first()).toBeHidden();
});

test('a board with no proved par gets no openings, and no worker goes on with it', async ({ visitor, page }) => {
  await visitor.arrive({ grid: HARD });
  await expect(visitor.headline).toContainText('so far');
  await visitor.press('Stop');
  await visitor.press('Edit');
  await expect(visitor.figures.nth(1)).toHaveText('–');
  await expect(visitor.figures.nth(2)).toHaveText('–');
  await expect.poll(() => page.workers()).toEqual([]);
});

test('a par that is no longer true is told, and is not passed on', async ({ visitor, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await visitor.arrive();
  await visitor.bring('paste', JSON.stringify({ grid: ['RGRGR'], meta: { game: 'kami', par: 3 } }));
  await expect(visitor.detail).toContainText('Par was 3, now 2.');
  await visitor.arrive({ grid: ['RGRGR'], meta: { par: 2 } });
  await expect(visitor.detail).not.toContainText('Par was');
  await visitor.press('Edit');
  await expect(visitor.headline).toHaveText('Paint the board · par 2');
  await visitor.tap(0, 1);
  await visitor.reload();
  await expect(visitor.headline).toHaveText('Paint the board · par was 2, now 1');

  await visitor.press('Share');
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#v1=/);
  const [, packed = ''] = (await page.getByLabel('Link', { exact: true }).inputValue()).split('#v1=');
  const linked = inflateSync(Buffer.from(packed, 'base64url')).toString();
  await visitor.press('Copy as text');
  await expect(visitor.dialog).toContainText('Copied');
  for (const text of [linked, await page.evaluate(() => navigator.clipboard.readText())]) expect(text).not.toMatch(/\bpar\b/);
});
