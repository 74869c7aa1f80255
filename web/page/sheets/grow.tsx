// Turns a designer's picture into a level of a chosen par.
import { useEffect, useState } from 'preact/hooks';
import { spareColor } from '../model/painting.js';
import { colorsOn, distinct, sameColor, withRecord } from '../model/puzzle.js';
import { change } from '../shelf/changes.js';
import type { Entry } from '../shelf/entry.js';
import { generate, randomSeed } from '../sources/generated.js';
import { cancelLoading, failure, isLoading, load } from '../sources/loading.js';
import { Button, Segments } from '../ui/controls.js';
import { closeSheet, Sheet } from '../ui/screen.js';
import { explained, say } from '../words/say.js';

const PARS = [3, 4, 5, 6, 7];

async function grow(entry: Entry, par: number, signal: AbortSignal): Promise<void> {
  const { puzzle } = entry.work;
  const { tiling, target, origin } = puzzle.record;
  const used = colorsOn(puzzle.record);
  const spare = spareColor(puzzle.palette);
  const palette = [...puzzle.palette.filter((color) => !used.some((own) => sameColor(own, color))), spare, spareColor([...puzzle.palette, spare])];
  const { grid } = await generate({ from: { grid: puzzle.record.grid, tiling, target, origin }, par, palette, seed: randomSeed() }, signal);
  const grown = withRecord(puzzle, { grid, meta: { par } });
  closeSheet();
  change(entry, { ...grown, palette: distinct([...puzzle.palette, ...colorsOn(grown.record)]) });
}

export function GrowSheet({ entry }: { entry: Entry }) {
  const t = say();
  const [par, setPar] = useState(4);
  useEffect(() => cancelLoading, [entry]);
  return (
    <Sheet title={t.design.grow}>
      <p class="note">{t.design.growHelp}</p>
      <Segments label={t.fields.par} value={par} options={PARS.map((each) => [each, String(each)])} onPick={setPar} />
      <p class="error" role="alert">{failure.value !== undefined && explained(failure.value)}</p>
      <Button class="primary" aria-busy={isLoading.value} onClick={() => load((signal) => grow(entry, par, signal), (error) => (failure.value = error))}>
        {isLoading.value ? t.design.hunting : t.design.apply}
      </Button>
    </Sheet>
  );
}
