import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { fragmentOf } from './boards.js';
import { cellsDrawnIn } from './drawn.js';

export interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

type Place = [row: number, col: number];

interface Spot {
  x: number;
  y: number;
}

/** Two taps so close in place and time are a double tap, whose second half the page may ignore. */
const DOUBLE_TAP = { pixels: 40, milliseconds: 450 };

/** What a person does on the page, by touch on a phone and by mouse on a desktop. */
export class Visitor {
  readonly headline: Locator;
  readonly detail: Locator;
  readonly caption: Locator;
  readonly notice: Locator;
  readonly board: Locator;
  readonly dialog: Locator;
  /** The boards that the first screen lists. */
  readonly shelf: Locator;
  #lastTap = { x: 0, y: 0, time: 0 };

  constructor(
    readonly page: Page,
    readonly address: string,
    readonly hasTouch: boolean,
  ) {
    this.headline = page.locator('h1');
    this.detail = page.locator('.heading p');
    this.caption = page.locator('.caption');
    this.notice = page.locator('.notice');
    this.board = page.locator('.board .pane');
    this.dialog = page.getByRole('dialog');
    this.shelf = page.locator('.shelf .tile');
  }

  /** Opens the first screen, or a link to `record`. */
  async arrive(record?: object): Promise<void> {
    await this.page.goto(this.address + (record ? fragmentOf(record) : ''));
    if (record) await expect(this.page).toHaveURL(/[#&](solve|play|check)=/);
    await expect(this.page.locator('main:not(.arriving)')).toBeVisible();
  }

  button(name: string, group?: string): Locator {
    const area = this.page.locator('dialog[open], body:not(:has(dialog[open])) main');
    return (group ? area.getByRole('group', { name: group }) : area).getByRole('button', { name, exact: true });
  }

  async press(name: string | Locator, group?: string): Promise<void> {
    const button = typeof name === 'string' ? this.button(name, group) : name;
    await button.scrollIntoViewIfNeeded();
    await this.#apart(await this.middleOf(button), () => button[this.hasTouch ? 'tap' : 'click']());
  }

  /** An item of the menu. */
  async choose(item: string): Promise<void> {
    await this.press('Menu');
    await this.press(item);
  }

  async pickGame(title: string): Promise<void> {
    await this.choose('Rule');
    await this.dialog.getByLabel('Game').selectOption({ label: title });
    await this.press('Done');
  }

  async pickTarget(color: string): Promise<void> {
    await this.choose('Rule');
    await this.press(color, 'End in');
    await this.press('Done');
  }

  async resize(rows: number, cols: number): Promise<void> {
    await this.choose('Size and cells');
    await this.dialog.getByLabel('Rows').fill(String(rows));
    await this.dialog.getByLabel('Columns').fill(String(cols));
    await this.press('Apply');
  }

  /** In Play, under the free rule. */
  async play(color: string, ...place: Place): Promise<void> {
    await this.press(color, 'Color to play');
    await this.tap(...place);
  }

  async paint(color: string, ...place: Place): Promise<void> {
    await this.press(color, 'Brush');
    await this.tap(...place);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await expect(this.page.locator('main:not(.arriving)')).toBeVisible();
  }

  /** Waits for what is being read or solved, which must be quick. */
  async rest(): Promise<void> {
    await expect(this.page.locator('[aria-busy=true]')).toHaveCount(0);
  }

  /** All that is on the screen: words, controls and their states, and each drawing. */
  async seen(): Promise<string> {
    const drawn = await this.page.evaluate(() =>
      [...document.querySelectorAll('.paint, .outline:not(.cursor) path, .mark, image[href]')].map((part) =>
        ['d', 'transform', 'width', 'style'].map((name) => part.getAttribute(name) ?? '').join(''),
      ),
    );
    return [await this.page.locator('main').ariaSnapshot(), ...drawn].join('\n');
  }

  /** The symbols of the colors on the board, a string a row, with a dot for a wall. */
  async rows(): Promise<string[]> {
    const cols = await this.#cols();
    const cells = (await this.board.evaluate(cellsDrawnIn)).map(({ symbol }) => symbol);
    return Array.from({ length: cells.length / cols }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join(''));
  }

  async expectRows(rows: string[]): Promise<void> {
    await expect.poll(() => this.rows()).toEqual(rows);
  }

  async symbolsLeft(): Promise<string[]> {
    return [...new Set((await this.board.evaluate(cellsDrawnIn)).map(({ symbol }) => symbol))];
  }

  async tap(...place: Place): Promise<void> {
    await this.tapAt(await this.pointOf(place));
  }

  async tapMark(): Promise<void> {
    await this.tapAt(await this.middleOf(this.board.locator('.mark.now .rim')));
  }

  async stroke(from: Place, to: Place): Promise<void> {
    await this.drag(await this.pointOf(from), await this.pointOf(to));
  }

  /** In one jump, as a quick hand does. */
  async drag(from: Spot, to: Spot): Promise<void> {
    if (!this.hasTouch) {
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      await this.page.mouse.move(to.x, to.y);
      await this.page.mouse.up();
      return;
    }
    await this.touch([[from], [to]]);
  }

  /** Real touches. Each list is where the fingers are next, and each number a wait in seconds. */
  async touch(script: (Spot[] | number)[], end: 'touchEnd' | 'touchCancel' = 'touchEnd'): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    // The events carry their own times, so that a slow machine makes no swipe a hold.
    let timestamp = Date.now() / 1000;
    let fingers = 0;
    for (const step of script) {
      timestamp += typeof step === 'number' ? step : 0.02;
      if (typeof step === 'number') continue;
      const type = step.length > fingers ? 'touchStart' : 'touchMove';
      fingers = step.length;
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: step.map((spot, id) => ({ ...spot, id })), timestamp });
    }
    // They rest before they lift. Chromium would else see a fling, and spend the next tap on ending it.
    await session.send('Input.dispatchTouchEvent', { type: end, touchPoints: [], timestamp: timestamp + 1 });
    await session.detach();
  }

  /** With two fingers or the wheel, to about three times the size. */
  async zoomAt({ x, y }: Spot): Promise<void> {
    const apart = (gap: number) => [{ x: x - gap, y }, { x: x + gap, y }];
    if (this.hasTouch) await this.touch([apart(15).slice(0, 1), apart(15), apart(30), apart(45)]);
    else await this.page.mouse.move(x, y);
    for (let turns = this.hasTouch ? 0 : 4; turns > 0; turns--) await this.page.mouse.wheel(0, -100);
    await expect(this.button('Show all')).toBeVisible();
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async pick(file: Upload, button = 'Choose a screenshot'): Promise<void> {
    const chooser = this.page.waitForEvent('filechooser');
    await this.press(button);
    await (await chooser).setFiles(file);
  }

  async bring(how: 'paste' | 'drop', content: string | Upload): Promise<void> {
    const carried = typeof content === 'string' ? content : { ...content, buffer: content.buffer.toString('base64') };
    await this.page.evaluate(
      ([type, item]) => {
        const data = new DataTransfer();
        if (typeof item === 'string') data.setData('text/plain', item);
        else data.items.add(new File([Uint8Array.from(atob(item.buffer), (c) => c.charCodeAt(0))], item.name, { type: item.mimeType }));
        const init = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
        document.body.dispatchEvent(type === 'paste' ? new ClipboardEvent(type, init) : new DragEvent(type, init));
      },
      [how, carried] as const,
    );
  }

  async #cols(): Promise<number> {
    return Number(/by (\d+)/.exec((await this.board.getAttribute('aria-label')) ?? '')?.[1]);
  }

  async pointOf([row, col]: Place): Promise<Spot> {
    const cell = (await this.board.evaluate(cellsDrawnIn))[row * (await this.#cols()) + col];
    if (!cell) throw new Error('the board has no such cell');
    return { x: cell.x, y: cell.y };
  }

  async middleOf(shape: Locator): Promise<Spot> {
    const box = await shape.boundingBox();
    if (!box) throw new Error('the shape is not shown');
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async tapAt(spot: Spot): Promise<void> {
    await this.#apart(spot, () => (this.hasTouch ? this.page.touchscreen.tap(spot.x, spot.y) : this.page.mouse.click(spot.x, spot.y)));
  }

  /** The events carry their own times, so that a slow machine leaves it a double tap. */
  async doubleTap(spot: Spot): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    await this.#apart(spot, async () => {
      const start = Date.now() / 1000;
      for (const clickCount of [1, 2]) {
        for (const type of ['mousePressed', 'mouseReleased'] as const) {
          await session.send('Input.dispatchMouseEvent', { type, ...spot, button: 'left', clickCount, timestamp: start + 0.12 * (clickCount - 1) });
        }
        await this.page.waitForTimeout(120);
      }
    });
    await session.detach();
  }

  /** The bytes of the file that a button gives. */
  async download(button: string): Promise<Buffer> {
    const download = this.page.waitForEvent('download');
    await this.press(button);
    return readFileSync(await (await download).path());
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async #apart({ x, y }: Spot, tap: () => Promise<void>): Promise<void> {
    const last = this.#lastTap;
    const wait = last.time + DOUBLE_TAP.milliseconds - Date.now();
    if (wait > 0 && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels) await this.page.waitForTimeout(wait);
    await tap();
    this.#lastTap = { x, y, time: Date.now() };
  }
}
