import { readFileSync } from 'node:fs';
import { fragmentOf, LEVEL } from '../../boards.js';
import { expect, test } from '../../fixtures.js';
import { screenshotOf } from '../../screenshots.js';

test('a board is copied and downloaded as text that brings back the same puzzle', async ({ visitor, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await visitor.arrive({ grid: ['RG', 'B.', 'GG'], origin: [2, 0], max_moves: 9, meta: { game: 'flood-it', palette: ['Y', 'G'] } });
  await visitor.rest();
  const before = await visitor.seen();
  await visitor.press('Share');
  await visitor.press('Copy as text');
  await expect(visitor.dialog).toContainText('Copied');
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(/^# minpaint .*\nR G\nB \.\nG G\n$/);
  const download = page.waitForEvent('download');
  await visitor.press('Download');
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(text);
  await visitor.press('Close');
  await visitor.bring('paste', text);
  await visitor.press('Dismiss');
  await expect.poll(() => visitor.seen()).toBe(before);
});

test('a link opens from Text, from a sentence, and with a mark stuck to its end', async ({ visitor, page }) => {
  await visitor.arrive();
  const wrappings = { RG: ['', ''], RB: ['', '.'], RY: ['Try this (', ')'], RP: ['Look:\n<', '>!\n'] };
  for (const [row, [before = '', after = '']] of Object.entries(wrappings)) {
    await visitor.press('Text');
    await page.getByLabel('Board as text').fill(before + visitor.address + fragmentOf({ grid: [row] }) + after);
    await visitor.press('Solve');
    await visitor.expectRows([row]);
  }
  await page.goto(`${visitor.address}${fragmentOf({ grid: ['GB'] })}).`);
  await visitor.expectRows(['GB']);
  await visitor.bring('paste', JSON.stringify({ grid: ['YB'], meta: visitor.address + fragmentOf({ grid: ['RG'] }) }));
  await visitor.expectRows(['YB']);
});

test('a picture that is refused can be swapped for another', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.pick(await screenshotOf(page, []));
  const level = await screenshotOf(page, LEVEL);
  const chooser = page.waitForEvent('filechooser');
  await visitor.press('Pick another picture');
  await (await chooser).setFiles(level);
  await visitor.expectRows(LEVEL);
  await expect(visitor.dialog).toBeHidden();
});
