import { fragmentOf } from '../boards.js';
import { expect, test } from '../fixtures.js';

// People hold links like this one. It must open for good: never change it.
const FIRST_VERSION =
  '#v1=eJw1zMEKAyEMhOF3mV5TcK95FfGQ1lSE7FpSPZTFdy_C9jLw88GcKF4zOEa4ZhAeNhR0DLNE8aqL1qZE6OJFO_ivzWupBzgGComwaxfwiSK7gvGy1vK9dhCezZp_lq0rxk0khG3DJLxNvuDuQ-f8AX2-Ln8';

test('a link of the first version opens', async ({ visitor, page }) => {
  await page.goto(visitor.address + FIRST_VERSION);
  await expect(visitor.headline).toHaveText('0 moves · par 3');
  await visitor.expectRows(['RB.', 'BRR']);
  await expect(visitor.game).toHaveText('Flood-It');
  await expect(page.locator('.cell polygon').first()).toHaveCSS('fill', 'rgb(170, 0, 17)');
});

test('a shared link and a reload both bring the board back', async ({ visitor, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await visitor.arrive();
  await visitor.bring('paste', '{"grid": ["RG", "B.", "GG"], "tiling": "triangle", "target": "B"}');
  await visitor.expectRows(['RG', 'B.', 'GG']);
  await expect(visitor.headline).toContainText('proved');
  const verdict = await page.locator('#status-words').innerText();
  await expect(page).toHaveURL(/#v1=/);
  await page.reload();
  await expect(page.locator('#status-words')).toHaveText(verdict, { useInnerText: true });

  await visitor.press('Share');
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#v1=/);
  const plain = await page.getByLabel('Link', { exact: true }).inputValue();
  await page.getByLabel('As a puzzle').check();
  await expect(page.getByLabel('Link', { exact: true })).not.toHaveValue(plain);
  await visitor.press('Copy link');
  await expect(visitor.dialog).toContainText('Copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto('about:blank');
  await page.goto(link);
  await expect(visitor.headline).toHaveText(`0 moves · par ${parseInt(verdict)}`);
  await visitor.expectRows(['RG', 'B.', 'GG']);

  await visitor.bring('paste', visitor.address + FIRST_VERSION);
  await visitor.expectRows(['RB.', 'BRR']);
});

test('a broken link says why, over the example', async ({ visitor, page }) => {
  const causes = {
    [FIRST_VERSION.slice(0, -8)]: 'cut short',
    '#v2=abc': 'a newer minpaint',
    '#hello': 'does not hold a board',
    '#v1=%%%': 'changed',
    [fragmentOf({ grid: ['RG', 'R'] })]: 'row 1',
    [fragmentOf({ name: ' '.repeat(17 * 2 ** 20) })]: 'too large',
  };
  for (const [fragment, cause] of Object.entries(causes)) {
    await page.goto(visitor.address + fragment);
    await expect(visitor.notice).toContainText(new RegExp(`^\\s*This link cannot be opened: .*${cause}`));
    await expect(visitor.headline).toContainText('proved the fewest');
  }
});

test('text from a link stays text', async ({ visitor, page }) => {
  const markup = '<b>bold</b>';
  await visitor.arrive({ grid: [[markup, 'B']], target: markup, '<i>': 1, meta: { game: markup, colors: { B: 'url(x)' } } });
  await expect(page.locator('#caption')).toHaveText(`1. Fill the marked region with ${markup}`);
  await expect(visitor.notice).toContainText('<i>');
  await expect(page.locator('b, i')).toHaveCount(0);
  await expect(page.locator('.cell polygon').last()).toHaveCSS('fill', /^rgb/);
  const download = page.waitForEvent('download');
  await visitor.press('Save as a picture');
  expect((await download).suggestedFilename()).toBe('minpaint-bucket-fill.png');
});
