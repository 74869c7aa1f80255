import { inflateSync } from 'node:zlib';
import { fragmentOf, toPlay } from '../boards.js';
import { expect, test } from '../fixtures.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const recordIn = (link: string) => inflateSync(Buffer.from(link.split('#v1=')[1] ?? '', 'base64url')).toString();

test('a board is copied and downloaded as text that brings back the same puzzle, without a stated par', async ({ visitor }) => {
  await visitor.arrive({ grid: ['RG', 'B.', 'GG'], origin: [2, 0], max_moves: 9, meta: { game: 'flood-it', palette: ['Y', 'G'], par: 3 } });
  await visitor.rest();
  const before = await visitor.seen();
  await visitor.choose('Share');
  await visitor.press('Copy as text');
  await expect(visitor.dialog).toContainText('Copied');
  const text = await visitor.clipboard();
  expect(text).toMatch(/^# minpaint .*\nR G\nB \.\nG G\n$/);
  expect((await visitor.download('Download')).toString()).toBe(text);
  expect(text + recordIn(await visitor.dialog.getByLabel('Link').inputValue())).not.toMatch(/\bpar\b/);
  await visitor.press('Close');
  await visitor.choose('Your boards');
  await visitor.press('Delete');
  await visitor.press('Delete');
  await visitor.bring('paste', text);
  await expect.poll(() => visitor.seen()).toBe(before);
});

test('the moves are copied as text', async ({ visitor }) => {
  await visitor.arrive({ grid: [['red', 'blue', 'green']], origin: [0, 0] });
  await visitor.rest();
  await visitor.choose('Share');
  await visitor.press('Copy the moves');
  await expect(visitor.dialog).toContainText('Copied.');
  expect(await visitor.clipboard()).toBe('2 moves, proved the fewest\nStart: top left\n1. blue: row 1, column 1\n2. green: row 1, column 1');
});

test('hiding the answer holds for all that is then copied, and is not claimed of what was', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RGRGR'] });
  await visitor.choose('Share');
  await visitor.press('Copy link');
  await expect(visitor.dialog.getByRole('status')).toHaveText('Copied. It opens on the answer.');
  await page.getByLabel('As a puzzle').check();
  await expect(visitor.dialog.getByRole('status')).toContainText('Copy it again');
  for (const name of ['Copy the moves', 'Save as a picture']) await expect(visitor.button(name)).toBeDisabled();
  await visitor.press('Copy link');
  await expect.poll(async () => recordIn(await visitor.clipboard())).toContain('"play":true');
  await visitor.press('Copy as text');
  await expect.poll(() => visitor.clipboard()).toContain('# minpaint');
  await visitor.press('Close');
  await visitor.bring('paste', await visitor.clipboard());
  await expect(visitor.headline).toHaveText('0 moves · Par 2');
});

test('a hidden answer is shown only after a question, board by board', async ({ visitor, page }) => {
  await visitor.arrive(toPlay({ colors: ['R', 'G', 'R'], edges: [[0, 1], [1, 2]] }));
  await expect(visitor.headline).toContainText('proved');
  await expect(page.getByRole('listitem')).toHaveCount(0);
  await visitor.bring('paste', ['RGRGR', 'RGB'].map((row) => JSON.stringify(toPlay({ grid: [row], origin: 'any' }))).join('\n'));
  await visitor.expectRows(['RGRGR']);
  await visitor.choose('Edit this board');
  await expect.poll(() => page.url().includes('#v1=') && recordIn(page.url().replace(/&.*/, ''))).toContain('"play":true');
  await visitor.choose('Show the solution');
  await visitor.press('Cancel');
  await expect(page.locator('.mark')).toHaveCount(0);
  await visitor.choose('Show the solution');
  await visitor.press('Show it');
  await expect(visitor.headline).toHaveText('2 moves, proved the fewest');
  await visitor.press('Next board');
  await expect(visitor.headline).toHaveText('0 moves · Par 2');
});

test('the phone’s share sheet gets the link, and its failure is seen over the page’s own sheet', async ({ visitor, page }) => {
  await page.addInitScript(() => (navigator.share = (data) => Promise.reject(new Error(`Refused ${data?.url ?? ''}`))));
  await visitor.arrive({ grid: ['RG'] });
  await visitor.choose('Share');
  await visitor.press('Send…');
  await expect(visitor.dialog.getByRole('alert')).toHaveText(`Refused ${await visitor.dialog.getByLabel('Link').inputValue()}`);
  await expect(visitor.notice).toBeInViewport({ ratio: 1 });
});

test('a link opens from the text field, from a sentence, and with a mark stuck to its end', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.press('Solve my puzzle');
  const wrappings = { RG: ['', ''], RB: ['', '.'], RY: ['Try this (', ')'], RP: ['Look:\n<', '>!\n'] };
  for (const [row, [before = '', after = '']] of Object.entries(wrappings)) {
    await page.getByLabel('Board as text').fill(before + visitor.address + fragmentOf({ grid: [row] }) + after);
    await visitor.press('Solve');
    await visitor.expectRows([row]);
    await visitor.press('Back');
  }
  await page.goto(`${visitor.address}${fragmentOf({ grid: ['GB'] })}).`);
  await visitor.expectRows(['GB']);
  await visitor.bring('paste', JSON.stringify({ grid: ['YB'], meta: visitor.address + fragmentOf({ grid: ['RG'] }) }));
  await visitor.expectRows(['YB']);
});
