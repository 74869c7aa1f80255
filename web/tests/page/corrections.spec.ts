import { LEVEL } from '../boards.js';
import { expect, test } from '../fixtures.js';
import { readAgain, screenshotOf } from '../screenshots.js';
import type { Visitor } from '../visitor.js';

async function check(visitor: Visitor, rows = LEVEL): Promise<void> {
  await visitor.arrive();
  await visitor.bring('drop', await screenshotOf(visitor.page, rows, [4, 4]));
  await expect(visitor.headline).toHaveText('Check 1 marked cell');
}

test('doubts stay in the verdict, in a new tab and on another device, until they are called right', async ({ visitor, page, browser }) => {
  await check(visitor);
  await visitor.pickGame('KAMI');
  await visitor.choose('Show the solution');
  await expect(visitor.headline).toHaveText(/^\d+ moves, for the board as read$/);
  await visitor.press('Next');
  await expect(page).toHaveURL(/#v1=/);

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect(tab.locator('h1')).toHaveText(/for the board as read$/);
  await expect(tab.locator('[aria-current=step]')).toHaveText(/^2/);
  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await expect(elsewhere.locator('h1')).toHaveText('Check 1 marked cell');
  await elsewhere.close();

  await visitor.press('Check the reading');
  await visitor.press('These are right');
  await expect(visitor.headline).toHaveText(/proved the fewest$/);
  await expect(page.locator('.doubtful')).toHaveCount(0);
});

test('reading again keeps the game, the target, the start and the corrections, even those that one reading left out', async ({ visitor }) => {
  await check(visitor);
  await visitor.paint('red', 4, 4);
  await visitor.paint('Wall', 7, 9);
  await visitor.press('Solve');
  await visitor.press('From a corner');
  await visitor.tap(6, 2);
  await visitor.pickTarget('blue');
  await visitor.choose('Check the reading');
  const corrected = LEVEL.with(4, 'BBYRRRGGBB').with(7, 'GRGBYBYGG.');

  await readAgain(visitor, { box: [0, 0, 5, 6], Size: '5x6' });
  await visitor.expectRows(corrected.slice(0, 5).map((row) => row.slice(0, 6)));
  await readAgain(visitor, { Size: '8x10' });
  await visitor.expectRows(corrected);
  await visitor.press('Solve');
  await expect(visitor.headline).toHaveText(/proved the fewest$/);
  await expect(visitor.detail).toHaveText('Start: row 7, column 3 · End in blue');
});

test('a number of colors turns no doubtful cell into a wall unmarked', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.bring('drop', await screenshotOf(page, LEVEL.with(4, 'BBYRPRGGBB'), [4, 4]));
  await expect(visitor.headline).toHaveText('Check 1 marked cell');
  await readAgain(visitor, { Colors: '4' });
  await expect(visitor.headline).toHaveText('Check 1 marked cell');
});

test('a win on a board that may be misread is not called perfect', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RG'], origin: [0, 0], meta: { colors: {}, doubtful: [[0, 1]] } });
  await visitor.choose('Play this board');
  await visitor.rest();
  await visitor.press('G', 'Color to play');
  await expect(page.locator('.win h2')).toHaveText('Solved!');
  await expect(page.locator('.stars')).toHaveCount(0);
});

test('a picture that is refused stays through a reload, and can be swapped for another', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.bring('drop', await screenshotOf(page, []));
  await expect(visitor.headline).toHaveText('Help to find the board');
  await visitor.reload();
  await expect(page.locator('.pane image')).toHaveAttribute('href', /^blob:/);
  await visitor.pick(await screenshotOf(page, LEVEL), 'Another picture');
  await visitor.expectRows(LEVEL);
  await page.goBack();
  await expect(visitor.shelf).toHaveCount(1);
});
