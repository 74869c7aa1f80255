import { expect, test } from '../fixtures.js';
import type { Visitor } from '../visitor.js';

async function edit(visitor: Visitor, record: object): Promise<void> {
  await visitor.arrive(record);
  await visitor.choose('Edit this board');
}

test('a blank board is painted by plain drags, with walls and undo', async ({ visitor }) => {
  await visitor.arrive();
  await visitor.press('Design');
  await visitor.page.getByLabel('Game').selectOption({ label: 'KAMI' });
  await expect(visitor.board).toHaveAccessibleName(/squares/);
  await visitor.press('Blank');
  await expect(visitor.headline).toHaveText('Paint the board');
  await visitor.resize(2, 5);
  await visitor.stroke([0, 0], [0, 3]);
  await visitor.expectRows(['BBBBB', 'BBBBB']);
  await visitor.press('red', 'Brush');
  await visitor.stroke([0, 0], [0, 3]);
  await visitor.expectRows(['RRRRB', 'BBBBB']);
  await visitor.paint('Wall', 1, 2);
  await visitor.expectRows(['RRRRB', 'BB.BB']);
  await visitor.press('Undo');
  await visitor.press('Undo');
  await visitor.expectRows(['BBBBB', 'BBBBB']);
  await visitor.press('Redo');
  await visitor.press('Redo');
  await visitor.press('Add a color');
  await visitor.tap(1, 0);
  await visitor.expectRows(['RRRRB', 'PB.BB']);
  await expect(visitor.headline).toHaveText('Par 2');
  await visitor.press('Play');
  await expect(visitor.headline).toHaveText('0 moves · Par 2');
});

test('a region is filled at a tap, and the mirror paints both sides', async ({ visitor }) => {
  await edit(visitor, { grid: ['RRGGG', 'RGGGB'] });
  await visitor.press('Mirror');
  await visitor.paint('B', 0, 1);
  await visitor.expectRows(['RBGBG', 'RGGGB']);
  await visitor.press('Mirror');
  await visitor.press('Fill a region');
  await visitor.paint('R', 1, 2);
  await visitor.expectRows(['RBRBG', 'RRRRB']);
});

test('the keyboard paints and says where it is', async ({ visitor, page }) => {
  await edit(visitor, { grid: ['RG', 'RR'] });
  await visitor.board.focus();
  for (const key of ['ArrowDown', '2', 'ArrowRight', 'ArrowRight', 'Space', 'ArrowUp', 'Delete']) await page.keyboard.press(key);
  await visitor.expectRows(['R.', 'GG']);
  await expect(page.locator('.cursor-words')).toHaveText('row 1, column 2: Wall');
  await page.keyboard.press('Control+z');
  await visitor.expectRows(['RG', 'GG']);
});

test('a tap finds its triangle, and a board of walls is refused but kept', async ({ visitor, page }) => {
  await edit(visitor, { grid: ['..', '.R', '..'], tiling: 'triangle' });
  await visitor.paint('R', 1, 0);
  await visitor.expectRows(['..', 'RR', '..']);
  await visitor.paint('Wall', 1, 0);
  await visitor.tap(1, 1);
  await expect(visitor.detail).toHaveText('The board has only walls.');
  await visitor.press('Play');
  await expect(visitor.headline).toHaveText('This cannot be solved as it is');
  await page.goBack();
  await visitor.press('Undo');
  await visitor.expectRows(['..', '.R', '..']);
});

test('a tap high in a triangle of the second row paints that triangle', async ({ visitor, page }) => {
  await edit(visitor, { grid: ['RR', 'RR', 'RR', 'RR'], tiling: 'triangle' });
  await visitor.press('Wall');
  const box = await visitor.board.locator('.plate').boundingBox();
  if (!box) throw new Error('the board is not shown');
  await page.mouse.click(box.x + 0.47 * box.width, box.y + 0.06 * box.height);
  await visitor.expectRows(['RR', '.R', 'RR', 'RR']);
});

test('a board’s cells become hexagons, and stay so under any game', async ({ visitor }) => {
  await edit(visitor, { grid: ['GR', 'RG'] });
  await expect(visitor.headline).toHaveText('Par 2');
  await visitor.choose('Size and cells');
  await visitor.dialog.getByRole('combobox').selectOption('Hexagons');
  await visitor.press('Apply');
  await visitor.pickGame('KAMI 2');
  await expect(visitor.board).toHaveAccessibleName('Board of 2 by 2 hexagons');
  await expect(visitor.headline).toHaveText('Par 1');
});

test('typing a size of 10 never makes it 1, and leaves the start where it is', async ({ visitor }) => {
  await edit(visitor, { grid: ['RG', 'BY', 'YB'], origin: 'bottom-right' });
  await visitor.choose('Size and cells');
  await visitor.dialog.getByLabel('Rows').clear();
  await visitor.dialog.getByLabel('Rows').pressSequentially('10');
  await visitor.expectRows(['RG', 'BY', 'YB']);
  await visitor.press('Apply');
  await visitor.expectRows(['RG', 'BY', 'YB', ...Array<string>(7).fill('RR')]);
  await visitor.choose('Rule');
  await expect(visitor.button('Bottom right', 'Start from')).toBeVisible();
  await visitor.press('Done');
  await visitor.press('Undo');
  await visitor.expectRows(['RG', 'BY', 'YB']);
  await expect(visitor.button('Undo')).toBeDisabled();
});

test('par and its figures follow the painting, and are explained', async ({ visitor }) => {
  await edit(visitor, { grid: ['RGRGR'], meta: { par: 2 } });
  await expect(visitor.headline).toHaveText('Par 2');
  await expect(visitor.detail).toHaveText('5 regions · 3 openings');
  await visitor.choose('Par and difficulty');
  await expect(visitor.dialog.locator('dd')).toHaveText(['2', '5', '3 of 5', '3', '2', '2']);
  await expect(visitor.dialog).toContainText('The first moves that keep par.');
  await visitor.press('Close');
  await visitor.paint('R', 0, 1);
  await expect(visitor.headline).toHaveText('Par 1 · Par was 2');
  await expect(visitor.detail).toHaveText('3 regions · 1 opening');
});

test('a rule that lacks its target, or starts on a wall, says so in place of par', async ({ visitor }) => {
  await edit(visitor, { grid: ['RGB'], origin: [0, 0] });
  await visitor.paint('Wall', 0, 0);
  await expect(visitor.detail).toContainText('The start is on a wall');
  await visitor.pickGame('Bucket Fill 2');
  await expect(visitor.detail).toContainText('It lacks a color to end in');
  await visitor.pickTarget('G');
  await expect(visitor.headline).toHaveText('Par 1');
});

test('a color becomes a wall or another color', async ({ visitor }) => {
  await edit(visitor, { grid: ['RKGY', 'KKGP', 'RRYP'], target: 'P' });
  for (const [from = '', to = ''] of [['K', 'Wall'], ['P', 'Y']]) {
    await visitor.choose('Recolor');
    await visitor.press(from, 'This color');
    await visitor.press(to, 'is really');
  }
  await visitor.expectRows(['R.GY', '..GY', 'RRYY']);
  await expect(visitor.button('K', 'Brush')).toBeHidden();
  await expect(visitor.headline).toHaveText('Par 3');
  await visitor.press('Undo');
  await visitor.expectRows(['R.GY', '..GP', 'RRYP']);
});

test('a picture becomes a level of a chosen par, and keeps its borders', async ({ visitor }) => {
  const heart = ['BBBBBBBBB', 'BBRRBRRBB', 'BRRRRRRRB', 'BRRRRRRRB', 'BBRRRRRBB', 'BBBRRRBBB', 'BBBBRBBBB', 'BBBBBBBBB'];
  await edit(visitor, { grid: heart });
  await visitor.choose('Make it a level');
  await visitor.press('4', 'Par');
  await visitor.press('Apply');
  await expect(visitor.headline).toHaveText('Par 4');
  const [before, after] = [heart.join(''), (await visitor.rows()).join('')];
  const pairs = Array.from(before).flatMap((_, cell) => [[cell, cell + 9], ...(cell % 9 < 8 ? [[cell, cell + 1]] : [])]);
  expect(pairs.filter(([a = 0, b = 0]) => b < before.length && before[a] !== before[b] && after[a] === after[b])).toEqual([]);
  await visitor.press('Undo');
  await visitor.expectRows(heart);
});
