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
  await visitor.pickGame('KAMI');
  for (const [text, rows, count] of boards) {
    await visitor.bring('paste', text);
    await visitor.expectRows(rows);
    await expect(visitor.headline).toHaveText(new RegExp(`^${count} moves?, proved`));
  }
});

test('bad text stays in its field with the cause, and the board stays too', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RG'] });
  await visitor.bring('paste', 'RGB\nRGB\nRG\nRGB');
  await expect(visitor.dialog.getByRole('alert')).toContainText('Line 3');
  await expect(page.getByLabel('Board as text')).toHaveValue('RGB\nRGB\nRG\nRGB');
  await visitor.expectRows(['RG']);

  await page.getByLabel('Board as text').fill('RGBRGB');
  await page.getByText('Options').click();
  await visitor.dialog.getByLabel('Size').fill('2x3');
  await visitor.press('Solve');
  await visitor.expectRows(['RGB', 'RGB']);
  await expect(visitor.dialog).toBeHidden();
});

test('a file of several boards opens on any of them, past a bad one', async ({ visitor, page }) => {
  const text = '{"grid": ["RG"]}\n{"grid": ["R", "GG"]}\n{"name": "third", "grid": ["YB"]}\n';
  await visitor.arrive();
  await visitor.bring('drop', { name: 'levels.jsonl', mimeType: '', buffer: Buffer.from(`\ufeff${text}`, 'utf16le') });
  await visitor.expectRows(['RG']);
  const number = page.getByRole('spinbutton', { name: /^Board/ });
  await number.fill('2');
  await number.press('Enter');
  await expect(visitor.notice).toContainText('Board 2 is skipped: line 2');
  await expect(number).toHaveValue('3');
  await visitor.expectRows(['YB']);
  await expect(visitor.notice).toContainText('third');
});

test('numbers too long for JavaScript stay different colors', async ({ visitor }) => {
  await visitor.arrive();
  await visitor.bring('paste', '[[9007199254740992, 9007199254740993]]');
  await visitor.press('Any region');
  await expect(visitor.headline).toHaveText('1 move, proved the fewest');
});
