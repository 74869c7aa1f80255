import { expect, type Page, test } from '@playwright/test';
import { LEVEL, toPlay } from '../boards.js';
import { host } from '../host.js';
import { screenshotOf } from '../screenshots.js';
import { Visitor } from '../visitor.js';

async function install(page: Page, address: string): Promise<Visitor> {
  const visitor = new Visitor(page, address, true);
  await visitor.arrive();
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  return visitor;
}

test('the page can be installed, and then works with no host', async ({ page }) => {
  const site = await host();
  const visitor = await install(page, site.address);
  const session = await page.context().newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  site.close();
  await page.goto('about:blank');
  await visitor.arrive({ grid: ['RGRGR'] });
  await expect(visitor.headline).toHaveText('2 moves, proved the fewest');
});

test('a new release takes over an idle tab by itself, and keeps the game', async ({ page }) => {
  let isNew = false;
  const site = await host((name, content) => {
    if (!isNew || name.endsWith('.png')) return content;
    return content.toString().replace('"description" content="', '$&New: ').replace(name.endsWith('.js') ? /sha256-/ : /^$/, 'new-');
  });
  const visitor = await install(page, site.address);
  await visitor.arrive(toPlay({ grid: ['RGRGR'] }));
  const idle = await page.context().newPage();
  await idle.goto(page.url());
  await visitor.play('G', 0, 2);
  isNew = true;
  await visitor.reload();
  await expect.poll(() => page.evaluate(() => caches.keys()).catch(() => 'reloading')).toEqual([expect.stringContaining('new-')]);
  await expect(idle.locator('head [name=description]')).toHaveAttribute('content', /^New: /);
  await expect(idle.locator('h1')).toHaveText('1 move · Par 2');
  await visitor.arrive();
  await expect(visitor.shelf).toHaveText([/1 move/]);
  site.close();
});

test('a screenshot from the share sheet is read, once, and goes to no host', async ({ page }) => {
  const site = await host();
  const visitor = await install(page, site.address);
  const manifest = await page.request.get(`${site.address}manifest.webmanifest`);
  const { share_target: target } = (await manifest.json()) as {
    share_target: { action: string; method: string; enctype: string; params: { files: { name: string; accept: string[] }[] } };
  };
  expect(target.params.files[0]?.accept).toContain('text/*');
  site.close();
  const screenshot = await screenshotOf(page, LEVEL);
  // Android sends what the manifest asks for as such a form.
  await page.goto('about:blank');
  await page.setContent(`<form action="${site.address}${target.action}" method="${target.method}" enctype="${target.enctype}">
    <input type="file" name="${target.params.files[0]?.name ?? ''}"><button>Share</button></form>`);
  await page.locator('input').setInputFiles(screenshot);
  await page.getByRole('button', { name: 'Share' }).click();
  await visitor.expectRows(LEVEL);
  await visitor.reload();
  await visitor.choose('Your boards');
  await expect(visitor.shelf).toHaveCount(1);
});
