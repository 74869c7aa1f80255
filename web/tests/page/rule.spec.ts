import { LEVEL } from '../boards.js';
import { expect, test } from '../fixtures.js';
import { screenshotOf } from '../screenshots.js';

const QUESTION = 'How is it played?';

test('a rule that would be a guess is asked for, and any cell can be the start', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.bring('paste', 'RGBGR\nRGBGR');
  await expect(visitor.headline).toHaveText(QUESTION);
  await visitor.choose('Play this board');
  await expect(visitor.headline).toHaveText(QUESTION);
  await visitor.choose('Rule');
  await expect(visitor.dialog.getByLabel('Game').locator(':checked')).toHaveText('Not known');
  await visitor.press('Done');
  await page.goBack();
  await visitor.press('From a corner');
  await visitor.press('Bottom right');
  await expect(visitor.headline).toHaveText('4 moves, proved the fewest');
  await visitor.choose('Rule');
  await visitor.press('Bottom right', 'Start from');
  await visitor.tap(0, 2);
  await expect(visitor.headline).toHaveText('2 moves, proved the fewest');
  await expect(visitor.detail).toHaveText('Start: row 1, column 3');
});

test('the rule and the corner of one picture are not taken for the next', async ({ visitor, page }) => {
  await visitor.arrive();
  for (const rows of [LEVEL, LEVEL.toReversed()]) {
    await visitor.bring('drop', await screenshotOf(page, rows));
    await visitor.expectRows(rows);
    await expect(visitor.headline).toHaveText(QUESTION);
    await visitor.press('From a corner');
    await expect(visitor.headline).toHaveText('Where do you start?');
    await visitor.press('Bottom left');
    await expect(visitor.detail).toContainText('Start: bottom left');
  }
});

test('a dot on a cell is not taken for the start without a question', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.bring('drop', await screenshotOf(page, LEVEL, undefined, 'image/png', [3, 4]));
  await visitor.expectRows(LEVEL);
  await expect(visitor.headline).toHaveText(/How is it played\?|Where do you start\?/);
  await expect(visitor.button('Tap any region')).toBeVisible();
});

test('the moves that a game allows are shown, and can be set', async ({ visitor }) => {
  await visitor.arrive();
  await visitor.bring('paste', '2x2:0123,5');
  await expect(visitor.detail).toContainText('The game allows 5');
  await visitor.choose('Rule');
  await visitor.dialog.getByLabel('Moves allowed').fill('1');
  await visitor.press('Done');
  await expect(visitor.detail).toContainText('The game allows only 1');
  await visitor.choose('Play this board');
  await expect(visitor.headline).toHaveText('0 of 1 move · Par 3');
  await visitor.tap(0, 1);
  await expect(visitor.headline).toContainText('Out of moves');
});

test('a par that is no longer true is told', async ({ visitor }) => {
  await visitor.arrive({ grid: ['RGRGR'], meta: { game: 'kami', par: 3 } });
  await expect(visitor.detail).toContainText('Par was 3');
  await visitor.arrive({ grid: ['GRGRG'], meta: { par: 2 } });
  await expect(visitor.headline).toContainText('proved');
  await expect(visitor.detail).not.toContainText('Par was');
});

test('the corners of a board whose rows run down the page are named as they are seen', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RRG', 'BYY'], tiling: 'hex', meta: { transposed: true } });
  await expect(visitor.board).toHaveAccessibleName('Board of 3 by 2 hexagons');
  await visitor.pickGame('Flood-It');
  await visitor.press('Bottom left');
  await expect(visitor.detail).toHaveText('Start: bottom left');
  const [mark, middle] = [await visitor.middleOf(page.locator('.mark .rim')), await visitor.middleOf(visitor.board)];
  expect([mark.x < middle.x, mark.y > middle.y]).toEqual([true, true]);
  await expect(page.locator('.chip').first()).toHaveAccessibleName(/row 3, column 1$/);
  await visitor.choose('Rule');
  await visitor.press('Bottom left', 'Start from');
  await visitor.press('Cancel');
  await expect(visitor.headline).toContainText('proved the fewest');
});

test('typed text of Overflowing Palette’s size is asked its target, and any color is said to be any', async ({ visitor }) => {
  await visitor.arrive();
  await visitor.bring('paste', LEVEL.join('\n'));
  await visitor.press('Tap any region');
  await visitor.press('Any color');
  await expect(visitor.detail).toHaveText('Tap any region · End in any color');
});
