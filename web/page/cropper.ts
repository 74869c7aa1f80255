import type { Box } from '../module/calls.js';
import { byId, context2d } from './dom.js';

const LONGEST_SIDE = 900;
const LEAST_DRAG = 8;

/** A picture on which a box can be dragged. A tap clears the box. */
export class Cropper {
  /** In the picture's pixels. */
  box: Box | undefined;
  picture: HTMLCanvasElement | undefined;
  readonly #canvas = byId('cropper', HTMLCanvasElement);

  constructor() {
    let start: PointerEvent | undefined;
    this.#canvas.addEventListener('pointerdown', (event) => {
      this.#canvas.setPointerCapture(event.pointerId);
      this.#drag((start = event), event);
    });
    this.#canvas.addEventListener('pointermove', (event) => {
      if (start?.pointerId === event.pointerId) this.#drag(start, event);
    });
    this.#canvas.addEventListener('lostpointercapture', () => (start = undefined));
  }

  show(picture: HTMLCanvasElement, box?: Box): void {
    this.picture = picture;
    this.box = box;
    const { width, height } = picture;
    const scale = LONGEST_SIDE / Math.max(width, height);
    const context = context2d(this.#canvas, width * scale, height * scale);
    context.scale(scale, scale);
    context.drawImage(picture, 0, 0);
    if (!box) return;
    context.rect(0, 0, width, height);
    context.rect(box.x, box.y, box.width, box.height);
    context.fillStyle = '#000a';
    context.fill('evenodd');
    context.strokeStyle = '#fff';
    context.lineWidth = 4 / scale;
    context.strokeRect(box.x, box.y, box.width, box.height);
  }

  #drag(from: PointerEvent, to: PointerEvent): void {
    if (!this.picture) return;
    const shown = this.#canvas.getBoundingClientRect();
    const span = (a: number, b: number, start: number, length: number, pixels: number) => {
      const pixelAt = (place: number) => Math.round(Math.max(0, Math.min(1, (place - start) / length)) * pixels);
      return [pixelAt(Math.min(a, b)), Math.abs(pixelAt(a) - pixelAt(b))] as const;
    };
    const [x, width] = span(from.clientX, to.clientX, shown.left, shown.width, this.picture.width);
    const [y, height] = span(from.clientY, to.clientY, shown.top, shown.height, this.picture.height);
    const isDrag = Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > LEAST_DRAG && width * height > 0;
    this.show(this.picture, isDrag ? { x, y, width, height } : undefined);
  }
}
