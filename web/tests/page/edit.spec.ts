import { expect, test } from '../fixtures.js';

test('a blank board is painted by strokes, with holes and undo', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.press('New');
  await visitor.dialog.getByLabel('Rows').fill('2');
  await visitor.dialog.getByLabel('Columns').fill('5');
  await visitor.press('Paint my own');
  await visitor.expectRows(['GGGGG', 'GGGGG']);
  await visitor.press('red', 'Brush');
  await visitor.stroke([0, 0], [0, 3]);
  await visitor.expectRows(['RRRRG', 'GGGGG']);
  await visitor.press('Wall');
  await visitor.tap(1, 2);
  await visitor.expectRows(['RRRRG', 'GG.GG']);
  await visitor.press('Undo');
  await visitor.press('Undo');
  await visitor.expectRows(['GGGGG', 'GGGGG']);
  await visitor.press('Redo');
  await visitor.press('Redo');

  await visitor.press('Add a color');
  await page.locator('#rows').fill('3');
  await page.locator('#rows').press('Enter');
  await visitor.expectRows(['RRRRG', 'GG.GG', 'PPPPP']);
  await visitor.press('Solve');
  await expect(visitor.headline).toHaveText('2 moves, proved the fewest');
});

test('the keyboard paints and says where it is', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RG', 'RR'] });
  await visitor.press('Edit');
  await visitor.board.focus();
  for (const key of ['ArrowDown', '2', 'ArrowRight', 'ArrowRight', 'Space', 'ArrowUp', 'Delete']) await page.keyboard.press(key);
  await visitor.expectRows(['R.', 'GG']);
  await expect(page.locator('#cursor-words')).toHaveText('row 0, column 1: wall');
  await page.keyboard.press('Control+z');
  await visitor.expectRows(['RG', 'GG']);
});

test('a tap finds its triangle, and a board of holes is refused but kept', async ({ visitor }) => {
  await visitor.arrive({ grid: ['..', '.R', '..'], tiling: 'triangle' });
  await visitor.press('Edit');
  await visitor.tap(1, 0);
  await visitor.expectRows(['..', 'RR', '..']);
  await visitor.press('Wall');
  await visitor.tap(1, 0);
  await visitor.tap(1, 1);
  await visitor.press('Solve');
  await expect(visitor.detail).toContainText('holes');
  await visitor.press('Play');
  await expect(visitor.headline).toHaveText('This cannot be played');
  await visitor.press('Edit');
  await visitor.press('Undo');
  await visitor.expectRows(['..', '.R', '..']);
});

test('a tap high in a triangle of the second row paints that triangle', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RR', 'RR', 'RR', 'RR'], tiling: 'triangle' });
  await visitor.press('Edit');
  await visitor.press('Wall');
  const box = await visitor.board.locator('g').first().boundingBox();
  if (!box) throw new Error('the board is not shown');
  await page.mouse.click(box.x + 0.47 * box.width, box.y + 0.06 * box.height);
  await visitor.expectRows(['RR', '.R', 'RR', 'RR']);
});

test('a board of hexagons is made, painted and solved as one, under any game', async ({ visitor }) => {
  await visitor.arrive();
  await visitor.press('New');
  await visitor.dialog.getByLabel('Rows').fill('2');
  await visitor.dialog.getByLabel('Columns').fill('2');
  await visitor.dialog.getByRole('combobox', { name: 'Cells', exact: true }).selectOption('Hexagons');
  await visitor.press('Paint my own');
  await visitor.press('red', 'Brush');
  await visitor.tap(0, 1);
  await visitor.tap(1, 0);
  await visitor.expectRows(['GR', 'RG']);
  await visitor.press('Solve');
  await visitor.pickGame('KAMI');
  await expect(visitor.board).toHaveAccessibleName('Board of 2 by 2 hexagons');
  await expect(visitor.headline).toHaveText('1 move, proved the fewest');
});
