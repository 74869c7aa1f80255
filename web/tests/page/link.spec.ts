import { fragmentOf } from '../boards.js';
import { expect, test } from '../fixtures.js';

// People hold links like this one. It must open for good: never change it.
const FIRST_VERSION =
  '#v1=eJw1zMEKAyEMhOF3mV5TcK95FfGQ1lSE7FpSPZTFdy_C9jLw88GcKF4zOEa4ZhAeNhR0DLNE8aqL1qZE6OJFO_ivzWupBzgGComwaxfwiSK7gvGy1vK9dhCezZp_lq0rxk0khG3DJLxNvuDuQ-f8AX2-Ln8';

test('a link of the first version opens', async ({ visitor, page }) => {
  await page.goto(visitor.address + FIRST_VERSION);
  await expect(visitor.headline).toHaveText('0 moves · Par 3');
  await visitor.expectRows(['RB.', 'BRR']);
  await expect(page.locator('.paint').first()).toHaveCSS('fill', 'rgb(170, 0, 17)');
  await visitor.choose('Rule');
  await expect(visitor.dialog.getByLabel('Game')).toHaveValue('flood-it');
});

test('a shared link and a reload both bring the board back, and a link that is on the shelf resumes it', async ({ visitor, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await visitor.arrive();
  await visitor.bring('paste', '{"grid": ["RG", "B.", "GG"], "tiling": "triangle", "target": "B"}');
  await expect(visitor.headline).toContainText('proved');
  const verdict = await visitor.headline.innerText();
  await expect(page).toHaveURL(/#v1=.*&solve=/);
  await visitor.reload();
  await expect(visitor.headline).toHaveText(verdict);

  await visitor.choose('Share');
  await page.getByLabel('As a puzzle').check();
  await visitor.press('Copy link');
  await expect(visitor.dialog).toContainText('Copied, with the answer hidden.');
  const link = await visitor.clipboard();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(visitor.headline).toHaveText(`0 moves · Par ${parseInt(verdict)}`);
  await visitor.play('B', 0, 0);
  await page.goto('about:blank');
  await page.goto(link);
  await visitor.expectRows(['BG', 'B.', 'GG']);

  await visitor.bring('paste', visitor.address + FIRST_VERSION);
  await visitor.expectRows(['RB.', 'BRR']);
  await visitor.choose('Your boards');
  await expect(visitor.shelf).toHaveCount(2);
});

test('a broken link says why, over the first screen', async ({ visitor, page }) => {
  const causes = {
    [FIRST_VERSION.slice(0, -8)]: 'cut short',
    '#v2=abc': 'a newer minpaint',
    '#hello': 'does not hold a board',
    '#v1=%%%': 'changed',
    [fragmentOf({ grid: ['RG', 'R'] })]: '[Rr]ow 1',
    [fragmentOf({ name: ' '.repeat(17 * 2 ** 20) })]: 'too large',
  };
  for (const [fragment, cause] of Object.entries(causes)) {
    await page.goto(visitor.address + fragment);
    await expect(visitor.notice).toContainText(new RegExp(`^This link cannot be opened. .*${cause}`));
    await expect(visitor.headline).toHaveText('minpaint');
  }
  await page.goto(`${visitor.address}#play=elsewhere`);
  await expect(visitor.notice).toHaveText('That board is not on this device.');
});

test('text from a link stays text', async ({ visitor, page }) => {
  const markup = '<em>bold</em>';
  await visitor.arrive({ name: markup, grid: [[markup, 'constructor']], target: markup, '<u>': 1, meta: { game: markup, colors: { constructor: 'url(x)' } } });
  await expect(visitor.notice).toContainText('<u>');
  await expect(visitor.caption).toHaveText(`Fill the marked region with ${markup}`);
  await expect(page.locator('em, u')).toHaveCount(0);
  await expect(page.locator('.paint').last()).toHaveCSS('fill', /^rgb/);
  await visitor.choose('Your boards');
  await expect(visitor.shelf).toContainText(markup);
});
