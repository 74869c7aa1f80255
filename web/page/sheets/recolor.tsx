// "This color is a wall" and "this color is that one".
import { useState } from 'preact/hooks';
import type { Cell } from '../../module/calls.js';
import type { Color } from '../../module/types.js';
import { paintsOf } from '../board/paints.js';
import { recolored } from '../model/painting.js';
import { colorsOn, sameColor } from '../model/puzzle.js';
import { change } from '../shelf/changes.js';
import type { Entry } from '../shelf/entry.js';
import { Group } from '../ui/controls.js';
import { closeSheet, Sheet } from '../ui/screen.js';
import { Swatches } from '../ui/swatches.js';
import { say } from '../words/say.js';

export function RecolorSheet({ entry }: { entry: Entry }) {
  const t = say().recolor;
  const { puzzle, question } = entry.work;
  const paints = paintsOf(puzzle);
  const [from, setFrom] = useState<Color>();
  const replace = (old: Color, to: Cell) => {
    closeSheet();
    change(entry, recolored(puzzle, old, to), question ?? (to === null && sameColor(old, puzzle.record.target) ? 'target' : undefined));
  };
  const others = [...puzzle.palette.filter((color) => !sameColor(color, from)), null];
  return (
    <Sheet title={t.title}>
      <Group label={t.from}><Swatches colors={colorsOn(puzzle.record)} paints={paints} chosen={from} onPick={setFrom} /></Group>
      <div inert={from === undefined}>
        <Group label={t.to}><Swatches colors={others} paints={paints} onPick={(to) => from !== undefined && replace(from, to)} /></Group>
      </div>
    </Sheet>
  );
}
