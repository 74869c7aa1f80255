import { expect, type Locator, type Page } from '@playwright/test';
import { fragmentOf } from './boards.js';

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

/** What a person does on the page, by touch on a phone and by mouse on a desktop. */
export class Visitor {
  readonly headline: Locator;
  readonly detail: Locator;
  /** In Edit: the regions, the openings, the solutions and the greedy count. */
  readonly figures: Locator;
  readonly notice: Locator;
  readonly board: Locator;
  readonly game: Locator;
  readonly dialog: Locator;

  constructor(
    readonly page: Page,
    readonly address: string,
    readonly hasTouch: boolean,
  ) {
    this.headline = page.locator('#headline');
    this.detail = page.locator('#detail');
    this.figures = page.locator('#figures dd');
    this.notice = page.locator('#notice');
    this.board = page.locator('#board');
    this.game = page.locator('#rule-game');
    this.dialog = page.getByRole('dialog');
  }

  /** Opens the example, or a link to `record`. */
  async arrive(record?: object): Promise<void> {
    await this.page.goto(this.address + (record ? fragmentOf(record) : ''));
    await expect(this.headline).not.toHaveText('Starting…');
  }

  button(name: string, group?: string): Locator {
    const area = group ? this.page.getByRole('group', { name: group }) : this.page.locator('dialog[open], body:not(:has(dialog[open])) main');
    return area.getByRole('button', { name, exact: true });
  }

  async press(name: string, group?: string): Promise<void> {
    await this.button(name, group)[this.hasTouch ? 'tap' : 'click']();
  }

  async pickGame(title: string): Promise<void> {
    await this.press('Game');
    await this.dialog.getByLabel('Game').selectOption({ label: title });
    await expect(this.game).toHaveText(title);
    await this.press('Done');
  }

  async pickTarget(color: string): Promise<void> {
    await this.press('Game');
    await this.press(color, 'End in');
    await this.press('Done');
  }

  /** In Play, under the free rule. */
  async play(color: string, ...place: Place): Promise<void> {
    await this.press(color, 'Color to play');
    await this.tap(...place);
  }

  async undoByNotice(): Promise<void> {
    await this.notice.getByRole('button', { name: 'Undo' }).click();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await expect(this.headline).not.toHaveText('Starting…');
  }

  /** Waits for what is being read or solved, which must be quick. */
  async rest(): Promise<void> {
    await expect(this.page.locator('[aria-busy=true]')).toHaveCount(0);
    await expect(this.page.locator('main')).not.toContainText(/par …|best known|Looking for/, { useInnerText: true });
  }

  /** All that is on the screen: words, controls and their states, and each drawing. */
  async seen(): Promise<string> {
    const drawings = await this.page.evaluate(() => {
      // These are never shown, only spoken as the cursor moves.
      document.querySelector('#cursor-words')?.replaceChildren();
      const shown = (selector: string) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
      const attributes = (part: Element) => ['viewBox', 'd', 'transform', 'width'].map((name) => part.getAttribute(name) ?? '').join('');
      return [
        shown('.cell polygon, .swatches button').map((part) => getComputedStyle(part).getPropertyValue('--fill')),
        shown('.pane, .pane image[href], .pane path:not(.cursor *), .mark').map(attributes),
      ];
    });
    return [await this.page.locator('body').ariaSnapshot(), await this.rows(), ...drawings].join('\n');
  }

  /** The symbols on the board, a string a row, with a dot for a hole. */
  async rows(): Promise<string[]> {
    const cols = await this.#cols();
    const cells = (await this.board.locator('.cell').allTextContents()).map((symbol) => symbol || '.');
    return Array.from({ length: cells.length / cols }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join(''));
  }

  async expectRows(rows: string[]): Promise<void> {
    await expect.poll(() => this.rows()).toEqual(rows);
  }

  async symbolsLeft(): Promise<string[]> {
    return [...new Set((await this.rows()).join(''))];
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

  /** In one jump, as a quick hand does. A finger holds still first. */
  async drag(from: Spot, to: Spot): Promise<void> {
    if (!this.hasTouch) {
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      await this.page.mouse.move(to.x, to.y);
      await this.page.mouse.up();
      return;
    }
    await this.touch([[from], 1, [to]]);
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

  async pick(file: Upload): Promise<void> {
    const chooser = this.page.waitForEvent('filechooser');
    await this.press('Screenshot');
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
    return this.middleOf(this.board.locator('.cell polygon').nth(row * (await this.#cols()) + col));
  }

  async middleOf(shape: Locator): Promise<Spot> {
    const box = await shape.boundingBox();
    if (!box) throw new Error('the shape is not shown');
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async tapAt({ x, y }: Spot): Promise<void> {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }
}
