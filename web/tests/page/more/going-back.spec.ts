import { fragmentOf, LEVEL } from '../../boards.js';
import { expect, test } from '../../fixtures.js';
import { screenshotOf } from '../../screenshots.js';
import type { Visitor } from '../../visitor.js';

const PUZZLE = { grid: ['RGRGRB'], meta: { play: true } };

async function playOneMove(visitor: Visitor): Promise<void> {
  await visitor.arrive(PUZZLE);
  await visitor.play('G', 0, 2);
  await visitor.expectRows(['RGGGRB']);
}

test('Back closes a dialog, and returns from a new board to the last game', async ({ visitor, page }) => {
  await playOneMove(visitor);
  await visitor.press('Text');
  await page.goBack();
  await expect(visitor.dialog).toBeHidden();
  await visitor.press('Share');
  await visitor.press('Close');
  await visitor.press('New');
  await visitor.dialog.getByLabel('Rows').fill('1');
  await visitor.press('Paint my own');
  await visitor.tap(0, 0);
  await visitor.expectRows(['RGGG']);
  await page.goBack();
  await visitor.expectRows(['RGGGRB']);
  await expect(visitor.headline).toHaveText('1 move · par 3');
  await expect(visitor.dialog).toBeHidden();
  await page.goForward();
  await visitor.expectRows(['RGGG']);
});

test('Back to the bare address leaves the linked board, and Forward keeps its game', async ({ visitor, page }) => {
  await visitor.arrive();
  const example = await visitor.rows();
  await page.goto(visitor.address + fragmentOf(PUZZLE));
  await visitor.play('G', 0, 2);
  await page.goBack();
  await visitor.expectRows(example);
  await expect(page).toHaveURL(visitor.address);
  await page.goForward();
  await visitor.expectRows(['RGGGRB']);
  await expect(visitor.headline).toHaveText('1 move · par 3');
});

test('after a reload, Undo goes back through the edits and no further', async ({ visitor }) => {
  await visitor.arrive({ grid: ['RG'] });
  await visitor.press('Edit');
  await visitor.tap(0, 1);
  await visitor.reload();
  await visitor.press('Undo');
  await visitor.expectRows(['RG']);
  await expect(visitor.button('Undo')).toBeDisabled();
});

test('whatever discards a game says so, and can be undone', async ({ visitor }) => {
  await playOneMove(visitor);
  const discards = [
    () => visitor.pickTarget('B'),
    () => visitor.pickGame('Flood-It'),
    () => visitor.press('Restart'),
    () => visitor.bring('paste', 'RGBY'),
    () => visitor.press('Edit').then(() => visitor.tap(0, 1)),
  ];
  for (const discard of discards) {
    await discard();
    await expect(visitor.notice).toContainText('Your game of 1 move is set aside');
    await visitor.undoByNotice();
    await visitor.press('Play');
    await visitor.expectRows(['RGGGRB']);
    await expect(visitor.headline).toHaveText('1 move · par 3');
  }
  await visitor.press('Restart');
  await visitor.press('Dismiss');
  await visitor.press('Take back');
  await visitor.expectRows(['RGGGRB']);
});

test('each board of a batch keeps its edits, and the pager names the board that is shown', async ({ visitor, page }) => {
  const number = page.getByRole('spinbutton', { name: /^Board/ });
  await visitor.arrive();
  await visitor.bring('paste', '{"grid": ["R", "GG"]}\n{"grid": ["RG"]}\n{"grid": ["YB"]}\n{"grid": []}');
  await visitor.expectRows(['RG']);
  await expect(number).toHaveValue('2');
  await visitor.press('Edit');
  await visitor.tap(0, 1);
  await visitor.press('Next board');
  await visitor.expectRows(['YB']);
  await visitor.press('Next board');
  await expect(visitor.notice).toContainText('Board 4: ');
  await expect(number).toHaveValue('3');
  await visitor.reload();
  await visitor.press('Previous board');
  await visitor.expectRows(['RR']);
  await visitor.press('Next board');
  await visitor.expectRows(['YB']);
  await visitor.press('Undo');
  await visitor.expectRows(['RG']);
  await expect(number).toHaveValue('2');
  await visitor.bring('paste', 'PPG\nGGP');
  await expect(number).toBeHidden();
});

test('reading a picture again keeps the game, the target, the start and the corrections', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.pick(await screenshotOf(page, LEVEL, [4, 4]));
  await visitor.expectRows(LEVEL);
  await visitor.pickGame('Flood-It');
  await visitor.pickTarget('blue');
  await visitor.press('Game');
  await visitor.press('Start from Top left');
  await visitor.tap(3, 2);
  await visitor.press('red', 'Brush');
  await visitor.tap(4, 4);
  await visitor.press('Wall');
  await visitor.tap(7, 9);
  await visitor.press('Adjust');
  await visitor.dialog.getByLabel('Size').fill('8x10');
  await visitor.press('Read again');
  await expect(visitor.notice).toContainText('corrections to 2 cells are kept');
  await visitor.expectRows(LEVEL.with(4, 'BBYRRRGGBB').with(7, 'GRGBYBYGG.'));
  await visitor.press('Solve');
  await expect(visitor.headline).toHaveText(/proved the fewest$/);
  await expect(visitor.detail).toContainText(/row 3, column 2.*all blue/);
});
