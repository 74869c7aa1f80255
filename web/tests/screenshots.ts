import { expect, type Page } from '@playwright/test';
import type { Upload, Visitor } from './visitor.js';

const TILE = 48;
const CORNER = { x: 150, y: 110 };
const SCREEN = { width: 900, height: 900 };

/** A game's screen with a board of tiles in red, green, blue, yellow and purple, and maybe a smudge over one or a dot on one. */
export async function screenshotOf(page: Page, rows: string[], smudged?: [number, number], mimeType = 'image/png', dotted?: [number, number]): Promise<Upload> {
  const url = await page.evaluate(
    ({ rows, smudged, dotted, mimeType, tile, corner, screen }) => {
      const fills: Record<string, string> = { R: '#d03a40', G: '#3fae62', B: '#3565d0', Y: '#f0d048', P: '#8a40b8' };
      const canvas = Object.assign(document.createElement('canvas'), screen);
      const context = canvas.getContext('2d');
      if (!context) throw new Error('there is no canvas');
      const sky = context.createLinearGradient(0, 0, screen.width, screen.height);
      sky.addColorStop(0, '#10141c');
      sky.addColorStop(1, '#303848');
      const fill = (style: string | CanvasGradient, x: number, y: number, width: number, height: number) => {
        context.fillStyle = style;
        context.fillRect(x, y, width, height);
      };
      fill(sky, 0, 0, screen.width, screen.height);
      rows.forEach((letters, row) => {
        Array.from(letters).forEach((letter, col) => {
          const [x, y] = [corner.x + col * tile + 2, corner.y + row * tile + 2];
          fill(fills[letter] ?? '', x, y, tile - 4, tile - 4);
          if (row === smudged?.[0] && col === smudged[1]) fill('#ffffff', x, y, tile * 0.32, tile - 4);
          if (row === dotted?.[0] && col === dotted[1]) fill('#ffffff', x + 0.3 * tile, y + 0.3 * tile, 0.32 * tile, 0.32 * tile);
        });
      });
      return canvas.toDataURL(mimeType);
    },
    { rows, smudged, dotted, mimeType, tile: TILE, corner: CORNER, screen: SCREEN },
  );
  return { name: 'screen', mimeType, buffer: Buffer.from(url.slice(url.indexOf(',') + 1), 'base64') };
}

interface Hints {
  /** The first row and column, and those past the last. */
  box?: [number, number, number, number];
  Size?: string;
  Colors?: string;
}

/** From the check of such a screen. */
export async function readAgain(visitor: Visitor, { box, ...fields }: Hints): Promise<void> {
  await visitor.press('Adjust');
  await expect(visitor.headline).toHaveText('Help to find the board');
  const shown = await visitor.page.locator('.pane image').boundingBox();
  if (!shown) throw new Error('the screenshot is not shown');
  const corner = (row: number, col: number) => ({
    x: shown.x + ((CORNER.x + col * TILE) * shown.width) / SCREEN.width,
    y: shown.y + ((CORNER.y + row * TILE) * shown.height) / SCREEN.height,
  });
  if (box) await visitor.drag(corner(box[0], box[1]), corner(box[2], box[3]));
  for (const [label, value] of Object.entries(fields)) await visitor.page.getByLabel(label).fill(value);
  await visitor.press('Read again');
  await expect(visitor.board).toBeVisible();
}
