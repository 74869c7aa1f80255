import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { By, type WebDriver } from 'selenium-webdriver';
import { fragmentOf, HARD, LEVEL } from '../boards.js';
import { cellsDrawnIn } from '../drawn.js';
import { PAGE_FILE } from '../fixtures.js';
import { host } from '../host.js';
import { screenshotOf } from '../screenshots.js';
import { BROWSERS } from './browsers.js';

function visitorOf(driver: WebDriver) {
  const all = (selector: string, property: string) =>
    driver.executeScript<string>(`return [...document.querySelectorAll('${selector}')].map((part) => part.${property}).join('')`);
  const cells = () => driver.executeScript<ReturnType<typeof cellsDrawnIn>>(`return (${String(cellsDrawnIn)})(document.querySelector('.board') ?? document.body)`);
  return {
    // The pause keeps two clicks from being a double tap.
    click: (selector: string) => driver.sleep(450).then(() => driver.findElement(By.css(selector)).click()),
    tap: async (cell: number) => {
      const { x = 0, y = 0 } = (await cells())[cell] ?? {};
      await driver.actions().move({ x: Math.round(x), y: Math.round(y) }).click().perform();
    },
    expectCells: (symbols: string) => expect.poll(async () => (await cells()).map(({ symbol }) => symbol).join('')).toBe(symbols),
    expectText: (selector: string, text: string) => expect.poll(() => all(selector, 'textContent')).toContain(text),
    expectValue: (selector: string, property: string, value: string) => expect.poll(() => all(selector, property)).toBe(value),
  };
}

for (const [name, inBrowser] of Object.entries(BROWSERS)) {
  for (const from of ['a disk', 'a host']) {
    test(`the main paths in ${name}, from ${from}`, async ({ page }, info) => {
      const site = await host();
      const address = from === 'a disk' ? PAGE_FILE.href : site.address;
      await inBrowser(async (driver) => {
        const { click, tap, expectCells, expectText, expectValue } = visitorOf(driver);
        await driver.get(address + fragmentOf({ grid: ['RGRGR'], meta: { play: true } }));
        await expectText('h1', '0 moves · Par 2');
        await click('.swatch:nth-child(2)');
        await tap(2);
        await driver.navigate().refresh();
        await expectCells('RGGGR');

        await click('header button');
        await click('.to-bring');
        await driver.navigate().back();
        await expectText('.shelf', '1 move');
        await driver.navigate().forward();
        await expectText('h1', 'Solve my puzzle');
        await driver.findElement(By.css('textarea')).sendKeys('bucketFill([["R","G"],["G","R"]], "G")');
        await click('[type=submit]');
        await expectText('h1', '2 moves, proved the fewest');
        await click('header button');
        await expectText('h1', 'Solve my puzzle');

        writeFileSync(info.outputPath('screen.png'), (await screenshotOf(page, LEVEL, [4, 4])).buffer);
        await driver.executeScript('document.querySelector("[type=file]").hidden = false');
        await driver.findElement(By.css('[type=file]')).sendKeys(info.outputPath('screen.png'));
        await expectCells(LEVEL.join(''));
        await click('.swatch');
        await tap(2);
        await driver.navigate().refresh();
        await expectCells(LEVEL.with(0, 'RRRGGBBYYY').join(''));
        await expectValue('.photo image', 'href.baseVal.slice(0, 5)', 'blob:');
        writeFileSync(info.outputPath('page.png'), await driver.takeScreenshot(), 'base64');

        await driver.get(address + fragmentOf({ grid: HARD }));
        await expectText('h1', 'moves so far');
        await click('footer .row button:last-child');
        await expectText('h1', 'not proved');
        await click('[aria-label=Menu]');
        await click('.menu button:last-child');
        await expectValue('.shelf', 'childElementCount', '4');
        await click('.to-levels');
        await click('.tile');
        await expectText('h1', '0 moves · Par');
      }).finally(() => site.close());
    });
  }
}

test('a long press on an iPhone selects no text on the board', () => {
  expect(readFileSync(PAGE_FILE, 'utf8')).toMatch(/\.pane{[^}]*-webkit-user-select:none/);
});
