import { expect, test } from '../../fixtures.js';
import type { Visitor } from '../../visitor.js';

const list = ({ dialog }: Visitor, name: string) => dialog.getByRole('combobox', { name, exact: true });
const reversed = (row: string) => Array.from(row).reverse().join('');
const holesOf = (rows: string[]) => rows.map((row) => row.replace(/[^.]/g, 'x'));

async function make(visitor: Visitor): Promise<string[]> {
  await visitor.press('Make one to play');
  await expect(visitor.dialog).toBeHidden();
  return visitor.rows();
}

test('KAMI gets a designed level unasked, which remembers its par; Flood-It gets random cells', async ({ visitor }) => {
  await visitor.arrive();
  await visitor.press('New');
  await list(visitor, 'Game').selectOption('Flood-It');
  await expect(list(visitor, 'Style')).toHaveValue('');
  await expect(list(visitor, 'Symmetry')).toBeDisabled();
  await list(visitor, 'Game').selectOption('Letter Y');
  await expect(list(visitor, 'Style')).toBeDisabled();
  await list(visitor, 'Game').selectOption({ label: 'KAMI' });
  const rows = await make(visitor);
  expect(rows.map(reversed)).toEqual(rows);
  await expect(visitor.headline).toHaveText('0 moves · par 5');
  await visitor.press('Edit');
  await visitor.page.locator('#cols').fill('1');
  await visitor.page.locator('#rows').fill('1');
  await expect(visitor.headline).toHaveText('Paint the board · par was 5, now 0');
});

test('a style, a symmetry and few openings are kept, and the level has them', async ({ visitor }) => {
  await visitor.arrive({ grid: ['RG'], meta: { game: 'kami' } });
  await visitor.press('New');
  await list(visitor, 'Style').selectOption('Weave');
  await list(visitor, 'Symmetry').selectOption('Rotate');
  await visitor.dialog.getByLabel('Few openings').check();
  await visitor.reload();
  const rows = await make(visitor);
  expect(rows.map(reversed).reverse()).toEqual(rows);
  await visitor.press('Edit');
  await expect(visitor.figures.nth(1)).toHaveText(/^[123] of/);
  await visitor.press('New');
  await expect(list(visitor, 'Style')).toHaveValue('weave');
  await expect(visitor.dialog.getByLabel('Few openings')).toBeChecked();
});

test('a level, or a blank board, takes the shape of the one on show', async ({ visitor }) => {
  const grid = ['..RRRRRR..', ...Array<string>(3).fill('RRRRRRRRRR'), 'RRRR..RRRR', ...Array<string>(3).fill('GGGGGGGGGG')];
  await visitor.arrive({ grid, tiling: 'hex', meta: { game: 'kami' } });
  await visitor.press('New');
  await list(visitor, 'Symmetry').selectOption('None');
  await visitor.dialog.getByLabel('This board’s shape').check();
  await expect(visitor.dialog.getByLabel('Rows')).toBeDisabled();
  expect(holesOf(await make(visitor))).toEqual(holesOf(grid));
  await expect(visitor.board).toHaveAccessibleName('Board of 8 by 10 hexagons');
  await expect(visitor.headline).toHaveText('0 moves · par 5');
  await visitor.press('New');
  await visitor.press('Paint my own');
  await visitor.expectRows(grid.map((row) => row.replaceAll('R', 'G')));
});

for (const style of ['Any design', 'Random cells']) {
  test(`a game that needs a target gets one, for which its par is true: ${style}`, async ({ visitor, page }) => {
    await visitor.arrive();
    await visitor.press('New');
    await list(visitor, 'Style').selectOption(style);
    await make(visitor);
    await expect(page.locator('#rule-target')).toBeVisible();
    await expect(visitor.headline).toHaveText('0 moves · par 5');
  });
}
