import type { Tiling } from '../../module/types.js';
import { resized } from '../model/painting.js';
import { MOST_DRAWN_SIDE, sizeOf, withRecord } from '../model/puzzle.js';
import { change } from '../shelf/changes.js';
import type { Entry } from '../shelf/entry.js';
import { Button, Field, onSubmitted } from '../ui/controls.js';
import { closeSheet, Sheet } from '../ui/screen.js';
import { say } from '../words/say.js';

/** Nothing changes until it is applied, so a 10 is never a 1 on its way. */
export function SizeSheet({ entry }: { entry: Entry }) {
  const t = say();
  const { puzzle, question } = entry.work;
  const size = sizeOf(puzzle.record);
  const apply = onSubmitted(({ rows, cols, tiling }) => {
    closeSheet();
    change(entry, withRecord(resized(puzzle, { rows: Number(rows), cols: Number(cols) }), { tiling: tiling as Tiling }), question);
  });
  const side = (name: 'rows' | 'cols') => (
    <Field label={t.design[(name === 'rows') === !puzzle.isTransposed ? 'rows' : 'cols']}><input name={name} type="number" min="1" max={MOST_DRAWN_SIDE} required defaultValue={size[name]} /></Field>
  );
  const tilings = Object.entries(t.tilings).map(([name, cells]) => <option value={name} selected={name === puzzle.record.tiling}>{cells}</option>);
  return (
    <Sheet title={t.design.size}>
      <form onSubmit={apply}>
        <div class="row">{side('rows')}{side('cols')}<Field label={t.fields.tiling}><select name="tiling">{tilings}</select></Field></div>
        <Button type="submit" class="primary">{t.design.apply}</Button>
      </form>
    </Sheet>
  );
}
