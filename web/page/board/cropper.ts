// A picture on which a box can be dragged. A tap clears the box, and two fingers zoom.
import type { Box, Point } from '../../module/calls.js';
import type { Picture } from '../state/puzzle.js';
import { store } from '../state/store.js';
import { WHOLE, type Zoom } from '../state/work.js';
import { svg } from '../ui/dom.js';
import { type Stroke, watchGestures } from './gestures.js';
import { Pane } from './pane.js';
import { PictureImage } from './picture-image.js';

const pane = new Pane('cropper');
const image = new PictureImage();
const shade = svg('path', { class: 'shade' });
pane.element.append(image.element, shade);

let dragged: Box | undefined;

function boxBetween(a: Point, b: Point, picture: Picture): Box | undefined {
  const span = (axis: 0 | 1, pixels: number) => {
    const [start = 0, end = 0] = [a[axis], b[axis]].map((place) => Math.round(Math.max(0, Math.min(place, pixels))));
    return [Math.min(start, end), Math.abs(end - start)] as const;
  };
  const [[x, width], [y, height]] = [span(0, picture.width), span(1, picture.height)];
  return width * height > 0 ? { x, y, width, height } : undefined;
}

function change(changes: { box?: Box; zoom?: Zoom }): void {
  const { cropping } = store.state;
  if (cropping) store.update({ cropping: { ...cropping, ...changes } });
}

function startStroke(): Stroke {
  let start: Point | undefined;
  return {
    extend(from, to) {
      const { cropping } = store.state;
      dragged = cropping && boxBetween((start ??= pane.pointAt(from)), pane.pointAt(to), cropping.picture);
      renderCropper();
    },
    end(isKept) {
      const box = dragged;
      dragged = undefined;
      change(isKept ? { box } : {});
    },
  };
}

watchGestures(pane.element, {
  startStroke,
  tap: () => change({ box: undefined }),
  look: (from, to, factor) => change({ zoom: pane.zoomAfter(from, to, factor) }),
  endLook: () => undefined,
});

export function renderCropper(): void {
  const { cropping } = store.state;
  if (!cropping) return;
  const whole = { x: 0, y: 0, ...cropping.picture };
  const box = dragged ?? cropping.box;
  const around = ({ x, y, width, height }: Box) => `M${x} ${y}h${width}v${height}h${-width}Z`;
  image.show(cropping.picture);
  pane.show(whole, cropping.zoom ?? WHOLE);
  shade.setAttribute('d', box ? around(whole) + around(box) : '');
}
