import { expect, test } from '../fixtures.js';

test('pasted text is read in each of the formats', async ({ visitor }) => {
  const boards: [text: string, rows: string[], count: number][] = [
    ['RRG\nB.G', ['RRG', 'B.G'], 2],
    ['red\tblue\tred\nblue\tblue\tred', ['RBR', 'BBR'], 1],
    ['bucketFill([["G", "B"], ["B", "G"]], "R")', ['GB', 'BG'], 3],
    ['{"grid": [[1, 2, 1]], "origin": [0, 0]}', ['121'], 2],
    ['2x2:0123,5', ['RY', 'GB'], 3],
  ];
  await visitor.arrive();
  for (const [text, rows, count] of boards) {
    await visitor.bring('paste', text);
    await visitor.expectRows(rows);
    if (await visitor.button('Tap any region').isVisible()) await visitor.press('Tap any region');
    await expect(visitor.headline).toHaveText(new RegExp(`^${count} moves?, proved`));
  }
});

test('bad text stays in its field with the cause', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RG'] });
  await visitor.bring('paste', 'RGB\nRGB\nRG\nRGB');
  await expect(page.locator('.error')).toContainText('Line 3');
  await expect(page.getByLabel('Board as text')).toHaveValue('RGB\nRGB\nRG\nRGB');
  await visitor.reload();
  await expect(page.getByLabel('Board as text')).toHaveValue('RGB\nRGB\nRG\nRGB');

  await page.getByLabel('Board as text').fill('RGBRGB');
  await visitor.press('Options');
  await page.getByLabel('Size').fill('2x3');
  await visitor.press('Solve');
  await visitor.expectRows(['RGB', 'RGB']);
});

test('the options of one text are not in force for the next', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.press('Solve my puzzle');
  await page.getByLabel('Board as text').fill('GR\nRG');
  await visitor.press('Options');
  await page.getByLabel('Cells').selectOption('Hexagons');
  await visitor.press('Solve');
  await expect(visitor.board).toHaveAccessibleName('Board of 2 by 2 hexagons');
  await page.goBack();
  await page.getByLabel('Board as text').fill('bucketFill([["G", "R"], ["R", "G"]], "G")');
  await visitor.press('Solve');
  await expect(visitor.board).toHaveAccessibleName('Board of 2 by 2 squares');
  await expect(visitor.headline).toHaveText('2 moves, proved the fewest');
});

test('a file of several boards opens on any of them, past a bad one', async ({ visitor, page }) => {
  const text = '{"grid": ["RG"]}\n{"grid": ["R", "GG"]}\n{"name": "third", "grid": ["YB"]}\n';
  await visitor.arrive();
  await visitor.bring('drop', { name: 'levels.jsonl', mimeType: '', buffer: Buffer.from(`\ufeff${text}`, 'utf16le') });
  await visitor.expectRows(['RG']);
  const number = page.getByRole('spinbutton', { name: /^Board/ });
  await number.fill('2');
  await number.press('Enter');
  await expect(visitor.notice).toContainText('Board 2 is skipped. Line 2');
  await expect(number).toHaveValue('3');
  await visitor.expectRows(['YB']);
  await expect(page.locator('.pager')).toContainText('third');
});

test('numbers too long for JavaScript stay different colors', async ({ visitor }) => {
  await visitor.arrive();
  await visitor.bring('paste', '[[9007199254740992, 9007199254740993]]');
  await visitor.press('Tap any region');
  await expect(visitor.headline).toHaveText('1 move, proved the fewest');
});
