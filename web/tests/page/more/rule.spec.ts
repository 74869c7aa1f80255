import { LETTER_Y, LEVEL, noise } from '../../boards.js';
import { expect, test } from '../../fixtures.js';
import { screenshotOf } from '../../screenshots.js';

const QUESTION = 'Do you tap any region, or choose colors from a corner?';

test('a rule that would be a guess is asked for once, and any cell can be the start', async ({ visitor }) => {
  await visitor.arrive();
  await visitor.bring('paste', 'RGBGR\nRGBGG');
  await expect(visitor.headline).toHaveText(QUESTION);
  await visitor.press('Play');
  await expect(visitor.headline).toHaveText(QUESTION);
  await visitor.press('Solution');
  await visitor.press('From a corner');
  await visitor.press('Bottom right');
  await expect(visitor.headline).toHaveText('3 moves, proved the fewest');
  await visitor.bring('paste', 'RGBGR\nRGBGR');
  await expect(visitor.notice).toContainText('Taken as Flood-It, from the bottom right');
  await expect(visitor.headline).toHaveText('4 moves, proved the fewest');
  await visitor.press('Game');
  await visitor.press('Start from Bottom right');
  await visitor.tap(0, 2);
  await expect(visitor.headline).toHaveText('2 moves, proved the fewest');
});

test('what the input shows outranks an earlier choice', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.pickGame('KAMI 2');
  await visitor.bring('paste', 'bucketFill([["G", "B"], ["B", "G"]], "R")');
  await expect(visitor.board).toHaveAccessibleName('Board of 2 by 2 squares');
  await expect(visitor.notice).toContainText('Taken as Bucket Fill');

  await visitor.pickGame('Flood-It');
  await visitor.bring('drop', await screenshotOf(page, LEVEL));
  await visitor.press('Solve');
  await expect(visitor.headline).toHaveText(QUESTION);
  await visitor.press('Any region');
  await expect(visitor.game).toHaveText('Overflowing Palette');

  await visitor.bring('drop', await screenshotOf(page, noise(12, 12, 'RGBYP')));
  await visitor.press('Solve');
  await expect(visitor.game).toHaveText('Flood-It');
  await expect(visitor.detail).toContainText('Always click the top left');
});

test('a paste from LeetCode offers the letter Y, whose answer names its zones and hides no value', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.pickGame('KAMI');
  await visitor.bring('paste', `Input: grid = ${JSON.stringify(LETTER_Y)}\nOutput: 12`);
  await visitor.press('Write the letter Y');
  await expect(visitor.headline).toHaveText('12 edits, proved the fewest');
  await expect(visitor.detail).toContainText('The Y takes 0, which keeps 2 of its 7 cells. The rest takes 2, which keeps 11 of its 18 cells.');
  const [mark, value] = [await page.locator('.mark.now .rim').boundingBox(), await page.locator('.cell text').nth(1).boundingBox()];
  expect(mark?.x).toBeGreaterThan((value?.x ?? NaN) + (value?.width ?? NaN) - 1);
});

test('a color becomes a wall or another color, and Edit shows the par', async ({ visitor }) => {
  await visitor.arrive({ grid: ['RKGY', 'KKGP', 'RRYP'], target: 'P' });
  await visitor.press('Edit');
  await visitor.press('Recolor');
  await visitor.press('K', 'This color');
  await visitor.press('Wall', 'is really');
  await visitor.press('Recolor');
  await visitor.press('P', 'This color');
  await visitor.press('Y', 'is really');
  await visitor.expectRows(['R.GY', '..GY', 'RRYY']);
  await expect(visitor.button('K', 'Brush')).toBeHidden();
  await expect(visitor.headline).toHaveText('Paint the board · par 3');
  await visitor.tap(0, 2);
  await expect(visitor.headline).toHaveText('Paint the board · par 4');
  await visitor.press('Undo');
  await visitor.press('Undo');
  await visitor.expectRows(['R.GY', '..GP', 'RRYP']);
});

test('the moves that a game allows are shown, and can be set', async ({ visitor }) => {
  await visitor.arrive();
  await visitor.bring('paste', '2x2:0123,5');
  await expect(visitor.detail).toContainText('The game allows 5.');
  await visitor.press('Game');
  await visitor.dialog.getByLabel('Moves allowed').fill('1');
  await visitor.press('Done');
  await expect(visitor.detail).toContainText('The game allows only 1');
  await visitor.press('Play');
  await expect(visitor.headline).toHaveText('0 of 1 move · par 3');
  await visitor.tap(0, 1);
  await expect(visitor.detail).toContainText('Out of moves');
  await visitor.arrive({ grid: ['RGRGR'], max_moves: 4, meta: { play: true } });
  await expect(visitor.headline).toHaveText('0 of 4 moves · par 2');
});

test('New makes a board of any game', async ({ visitor }) => {
  await visitor.arrive();
  await visitor.press('New');
  await visitor.dialog.getByRole('combobox', { name: 'Game', exact: true }).selectOption('KAMI 2');
  await expect(visitor.dialog.getByLabel('Rows')).toHaveValue('29');
  await visitor.press('Make one to play');
  await expect(visitor.board).toHaveAccessibleName('Board of 29 by 10 triangles');
  await expect(visitor.game).toHaveText('KAMI 2');
});
