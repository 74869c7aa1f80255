// Reading a picture again, with the visitor's help. A tap clears the box, and two fingers zoom.
import { useSignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { Box, Point } from '../../module/calls.js';
import type { Stroke } from '../board/gestures.js';
import { Pane } from '../board/pane.js';
import { PictureImage } from '../board/photo.js';
import { WHOLE } from '../board/zoom.js';
import type { Picture } from '../model/puzzle.js';
import { failure, isLoading, load } from '../sources/loading.js';
import { readAgain, readDraft } from '../sources/screenshot.js';
import { Button, Field, onSubmitted } from '../ui/controls.js';
import { Screen } from '../ui/screen.js';
import { say } from '../words/say.js';
import { Failure, FileButton, SizeField, TilingField } from './bring.js';

const around = ({ x, y, width, height }: Box) => `M${x} ${y}h${width}v${height}h${-width}Z`;

function boxBetween(a: Point, b: Point, picture: Picture): Box | undefined {
  const span = (axis: 0 | 1, pixels: number) => {
    const [start = 0, end = 0] = [a[axis], b[axis]].map((place) => Math.round(Math.max(0, Math.min(place, pixels))));
    return [Math.min(start, end), Math.abs(end - start)] as const;
  };
  const [[x, width], [y, height]] = [span(0, picture.width), span(1, picture.height)];
  return width * height > 0 ? { x, y, width, height } : undefined;
}

/** `id` is the entry that was read from the picture, if one was. */
export function AdjustScreen({ picture, id }: { picture: Picture; id?: string }) {
  const t = say();
  const zoom = useSignal(WHOLE);
  const [box, setBox] = useState<Box>();
  const whole = { x: 0, y: 0, ...picture };
  const startStroke = (): Stroke => {
    failure.value = undefined;
    let start: Point | undefined;
    return { extend: (from, to) => setBox(boxBetween((start ??= from), to, picture)), end: (isKept) => isKept || setBox(box) };
  };
  const read = onSubmitted((fields) => {
    const hints = { ...fields, crop: box && [box.x, box.y, box.width, box.height] };
    load((signal) => (id ? readAgain(id, picture, hints, signal) : readDraft(picture, hints, signal)), (error) => (failure.value = error));
  });
  const footer = (
    <form onSubmit={read}>
      <div class="row">
        <SizeField />
        <Field label={t.fields.colors}><input name="colors" type="number" min="1" max="40" /></Field>
        <TilingField />
      </div>
      <div class="row">
        <FileButton accept="image/*">{t.adjust.another}</FileButton>
        <Button type="submit" class="wide primary">{t.adjust.read}</Button>
      </div>
    </form>
  );
  return (
    <Screen name="adjust" title={t.adjust.title} subtitle={t.adjust.help} progress={isLoading.value || undefined} footer={footer}>
      <Pane frame={whole} zoom={zoom} onTap={() => setBox(undefined)} onStroke={startStroke} attributes={{ role: 'img', 'aria-label': t.board.photo }}>
        <PictureImage picture={picture} />
        {box && <path class="shade" d={around(whole) + around(box)} />}
      </Pane>
      <Failure />
    </Screen>
  );
}
