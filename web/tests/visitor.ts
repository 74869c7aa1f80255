import { expect, type Locator, type Page } from '@playwright/test';
import { fragmentOf } from './boards.js';

export interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

type Place = [row: number, col: number];

/** What a person does on the page, by touch on a phone and by mouse on a desktop. */
export class Visitor {
  readonly headline: Locator;
  readonly detail: Locator;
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
    this.notice = page.locator('#notice');
    this.board = page.locator('#board');
    this.game = page.locator('#game');
    this.dialog = page.getByRole('dialog');
  }

  /** Opens the example, or a link to `record`. */
  async arrive(record?: object): Promise<void> {
    await this.page.goto(this.address + (record ? fragmentOf(record) : ''));
    await expect(this.headline).not.toHaveText('Starting…');
  }

  button(name: string, group?: string): Locator {
    return (group ? this.page.getByRole('group', { name: group }) : this.page).getByRole('button', { name, exact: true });
  }

  async press(name: string, group?: string): Promise<void> {
    await this.button(name, group)[this.hasTouch ? 'tap' : 'click']();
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
    await this.#tapAt(await this.#pointOf(place));
  }

  async tapMark(): Promise<void> {
    await this.#tapAt(await this.#middleOf(this.board.locator('.mark.now .rim')));
  }

  async stroke(from: Place, to: Place): Promise<void> {
    await this.drag(await this.#pointOf(from), await this.#pointOf(to));
  }

  /** In one jump, as a quick hand does. */
  async drag(from: { x: number; y: number }, to: { x: number; y: number }): Promise<void> {
    if (!this.hasTouch) {
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      await this.page.mouse.move(to.x, to.y);
      await this.page.mouse.up();
      return;
    }
    const session = await this.page.context().newCDPSession(this.page);
    // The finger rests before it lifts. Chromium would else see a fling, and spend the next tap on ending it.
    const now = Date.now() / 1000;
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from], timestamp: now - 2 });
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to], timestamp: now - 1 });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: now });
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

  async #pointOf([row, col]: Place) {
    return this.#middleOf(this.board.locator('.cell polygon').nth(row * (await this.#cols()) + col));
  }

  async #middleOf(shape: Locator) {
    await this.board.evaluate((board) => board.scrollIntoView({ block: 'center' }));
    const box = await shape.boundingBox();
    if (!box) throw new Error('the shape is not shown');
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async #tapAt({ x, y }: { x: number; y: number }): Promise<void> {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }
}
