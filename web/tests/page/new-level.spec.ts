import { expect, test } from '../fixtures.js';

test('every choice that New level offers gives a level, with its par', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.press('Design');
  const choices = page.locator('.segments button');
  for (const game of await page.getByLabel('Game').locator('option').allTextContents()) {
    await page.getByLabel('Game').selectOption({ label: game });
    const hasPar = await page.getByRole('group', { name: 'Par' }).isVisible();
    for (const choice of await choices.all()) {
      await choice.click();
      await visitor.rest();
      await expect(visitor.button('Edit'), game).toBeEnabled();
      if (hasPar) await expect(visitor.detail).toContainText(`Par ${await choice.innerText()}`);
    }
    await choices.first().click();
  }
});

test('each style has a preview, which is what is then played; and a second level leaves the first', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.press('Design');
  await page.getByLabel('Game').selectOption('Overflowing Palette');
  const previews = new Set<string>();
  const styles = (await page.getByLabel('Style').locator('option').allTextContents()).slice(1);
  for (const style of styles) {
    await page.getByLabel('Style').selectOption(style);
    await visitor.rest();
    previews.add(String(await visitor.rows()));
  }
  expect(previews.size).toBe(styles.length);
  const first = await visitor.rows();
  await visitor.press('Play');
  await expect(visitor.headline).toHaveText('0 moves · Par 4');
  await expect(visitor.detail).toContainText('End in');
  await page.goBack();
  await visitor.press('Edit');
  await visitor.choose('Your boards');
  await expect(visitor.shelf).toHaveText([/In design/, /Not started/]);
  await visitor.press(visitor.shelf.last());
  await visitor.expectRows(first);
});

test('the hunt for a level shows that it is going on', async ({ visitor, page }) => {
  await page.addInitScript(() => (Worker.prototype.postMessage = () => undefined));
  await visitor.arrive();
  await visitor.press('Design');
  await expect(visitor.detail).toHaveText('Looking for a level…');
  await expect(page.locator('header .meter')).toBeVisible();
});
