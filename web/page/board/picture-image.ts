import { loadFile } from '../state/device.js';
import type { Picture } from '../state/puzzle.js';
import { svg } from '../ui/dom.js';

/** Shows a picture from the device in a drawing whose units are its pixels. */
export class PictureImage {
  readonly element = svg('image', { preserveAspectRatio: 'none' });
  #file = '';

  show({ file, width, height }: Picture): void {
    if (file === this.#file) return;
    this.#file = file;
    URL.revokeObjectURL(this.element.getAttribute('href') ?? '');
    this.element.removeAttribute('href');
    this.element.setAttribute('width', String(width));
    this.element.setAttribute('height', String(height));
    const take = (blob: Blob) => {
      if (file === this.#file) this.element.setAttribute('href', URL.createObjectURL(blob));
    };
    // Adjust says so if the file is gone.
    loadFile(file).then(take, () => undefined);
  }
}
