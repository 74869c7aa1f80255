import { toPlay } from '../boards.js';
import { expect, test } from '../fixtures.js';
import type { Visitor } from '../visitor.js';

async function playOneMove(visitor: Visitor): Promise<void> {
  await visitor.arrive(toPlay({ grid: ['RGRGRB'] }));
  await visitor.play('G', 0, 2);
  await visitor.expectRows(['RGGGRB']);
}

test('a sheet that is opened and closed after Back costs no Forward', async ({ visitor, page }) => {
  await playOneMove(visitor);
  await visitor.bring('paste', 'bucketFill([["G", "B"]], "R")');
  await visitor.expectRows(['GB']);
  await page.goBack();
  await visitor.expectRows(['RGGGRB']);
  await visitor.choose('Share');
  await visitor.press('Close');
  await visitor.press('Menu');
  await page.goForward();
  await visitor.expectRows(['GB']);
  await expect(visitor.dialog).toBeHidden();
});

test('no change of the board or the rule discards a game, and Back returns to it', async ({ visitor, page }) => {
  await playOneMove(visitor);
  const changes = [
    () => visitor.pickTarget('B'),
    () => visitor.pickGame('Flood-It'),
    () => visitor.bring('paste', 'RGBY'),
    () => visitor.choose('Edit this board').then(() => visitor.paint('B', 0, 1)).then(() => visitor.expectRows(['RBRGRB'])).then(() => page.goBack()),
  ];
  for (const change of changes) {
    await change();
    await expect(visitor.headline).not.toHaveText('1 move · Par 3');
    await page.goBack();
    await expect(visitor.headline).toHaveText('1 move · Par 3');
    await visitor.expectRows(['RGGGRB']);
  }
  await visitor.choose('Your boards');
  await expect(visitor.shelf).toHaveCount(5);
  await expect(page.getByText(/set aside/i)).toHaveCount(0);
});

test('neither Take back nor Undo ever reaches another board', async ({ visitor, page }) => {
  await playOneMove(visitor);
  await visitor.bring('paste', JSON.stringify(toPlay({ grid: ['RG'], origin: 'any' })));
  await expect(visitor.headline).toHaveText('0 moves · Par 1');
  await expect(visitor.button('Take back')).toBeDisabled();
  await page.keyboard.press('Control+z');
  await visitor.choose('Edit this board');
  await visitor.paint('R', 0, 1);
  await visitor.reload();
  await visitor.press('Undo');
  await page.keyboard.press('Control+z');
  await visitor.expectRows(['RG']);
  await expect(visitor.button('Undo')).toBeDisabled();
});

test('each board of a batch has its own edits and its own undo, and all are exported', async ({ visitor, page }) => {
  const number = page.getByRole('spinbutton', { name: /^Board/ });
  await visitor.arrive();
  await visitor.bring('paste', '{"grid": ["R", "GG"]}\n{"name": "a", "grid": ["RG"], "meta": {"id": 7}}\n{"grid": ["YB"]}\n{"grid": ["PP"]}\n{"grid": []}');
  await expect(number).toHaveValue('2');
  await visitor.press('From a corner');
  await visitor.press('Top right');
  await visitor.choose('Edit this board');
  await visitor.paint('R', 0, 1);
  await visitor.press('Next board');
  await visitor.expectRows(['YB']);
  await visitor.paint('B', 0, 0);
  await visitor.press('Undo');
  await visitor.expectRows(['YB']);
  await visitor.choose('Show the solution');
  await expect(visitor.detail).toHaveText('Start: top right');
  await visitor.reload();
  await visitor.press('Previous board');
  await visitor.expectRows(['RR']);
  await expect(number).toHaveValue('2');

  await visitor.choose('Share');
  const lines = (await visitor.download('Download all 5 boards')).toString().trim().split('\n');
  expect(lines.map((line) => JSON.parse(line) as object)).toMatchObject([
    { name: 'a', grid: [['R', 'R']], origin: [0, 1], meta: { id: 7 } },
    { grid: [['Y', 'B']], origin: [0, 1] },
    { grid: [['P', 'P']] },
  ]);
  await expect(visitor.notice).toHaveText('The file lacks 2 boards that could not be read.');
  await visitor.press('Close');
  await visitor.choose('Your boards');
  await expect(visitor.shelf).toHaveCount(1);
});

test('a trial move leaves the designer’s undo whole, and the game on the shelf', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RRRG'] });
  await visitor.choose('Edit this board');
  for (const col of [0, 1]) await visitor.paint('G', 0, col);
  await visitor.press('Play');
  await visitor.play('R', 0, 0);
  await page.goBack();
  for (const row of ['GRRG', 'RRRG']) {
    await visitor.press('Undo');
    await visitor.expectRows([row]);
  }
  await visitor.choose('Your boards');
  await expect(visitor.shelf).toHaveText([/In design/, /1 move/]);
});
