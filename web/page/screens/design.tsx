// Painting a level, with its par in view.
import { useState } from 'preact/hooks';
import { Board } from '../board/board.js';
import { geometryOf, nearest } from '../board/geometry.js';
import { sceneOf } from '../board/scene.js';
import { isProved } from '../model/answer.js';
import { isStencil } from '../model/games.js';
import type { Drawn } from '../model/puzzle.js';
import { useRating } from '../model/search.js';
import { FiguresSheet } from '../sheets/figures.js';
import { GrowSheet } from '../sheets/grow.js';
import { SizeSheet } from '../sheets/size.js';
import { redo, undo } from '../shelf/changes.js';
import { Button } from '../ui/controls.js';
import { go } from '../ui/navigation.js';
import { opens } from '../ui/screen.js';
import { say } from '../words/say.js';
import { BoardScreen, type Shown } from './board-screen.js';
import { useBrush } from './brush.js';
import { dotted, doubtWords, goalWords, oldParWords, parWords } from './verdict.js';

export function DesignScreen({ record, fault, ...shown }: Shown & { record: Drawn; fault: string | undefined }) {
  const t = say();
  const { entry, search } = shown;
  const { puzzle, question } = entry.work;
  const answer = search.found.value;
  const rating = useRating(isProved(answer) && !isStencil(puzzle) ? puzzle : undefined);

  const [isFilling, setFilling] = useState(false);
  const [isMirrored, setMirrored] = useState(false);
  const geometry = geometryOf(record, puzzle.isTransposed);
  const mirrored = (cell: number) => nearest(geometry.centers, [geometry.width - geometry.center(cell)[0], geometry.center(cell)[1]]);
  const { brush, swatches, brushed, paint, onKey } = useBrush(entry, (touched) => {
    const cells = isMirrored ? [...touched, ...touched.map(mirrored)] : touched;
    const colors = record.grid.flat();
    return isFilling ? cells.flatMap((cell) => geometry.regionAt(colors, cell)) : cells;
  });
  // A stroke is only shown until it ends.
  const [stroked, setStroked] = useState<number[]>();
  const stroke = (cells: number[], isKept?: boolean) => {
    setStroked(isKept === undefined ? cells : undefined);
    if (isKept) paint(cells);
  };
  const preview = stroked && brush !== undefined ? brushed(stroked, brush) : puzzle;
  const scene = sceneOf(preview, preview.record as Drawn);

  const footer = (
    <>
      {swatches}
      <div class="row">
        <Button icon="undo" label={t.undo} disabled={entry.past.length === 0} onClick={() => undo(entry)} />
        <Button icon="redo" label={t.redo} disabled={entry.future.length === 0} onClick={() => redo(entry)} />
        <Button icon="fill" label={t.design.fill} aria-pressed={isFilling} onClick={() => setFilling(!isFilling)} />
        <Button icon="mirror" label={t.design.mirror} aria-pressed={isMirrored} onClick={() => setMirrored(!isMirrored)} />
        <Button class="wide primary" onClick={() => go('play', entry.id)}>{t.home.play}</Button>
      </div>
    </>
  );
  const { regions, openings } = rating.found.value ?? {};
  const figures = answer?.bound === 0 ? t.design.how : regions !== undefined && openings !== undefined && t.figures.summary(regions, openings);
  const lack = question ? (question === 'target' ? t.design.needsTarget : t.design.needsGame) : fault;
  const title = lack ? t.design.needsRule : answer?.bound === 0 ? t.design.paint : dotted(parWords(answer) ?? t.solve.solving, oldParWords(puzzle, answer));
  const isRated = !lack && !isStencil(puzzle);
  return (
    <BoardScreen {...shown} name="design" title={title} subtitle={lack ?? dotted(doubtWords(puzzle), goalWords(puzzle), figures)} footer={footer}
      progress={search.isRunning.value || rating.isRunning.value || undefined}
      menu={[
        isRated && { icon: 'search', words: t.figures.title, run: opens('figures') },
        isRated && !record.only_target && { icon: 'spark', words: t.design.grow, run: opens('grow') },
        { icon: 'size', words: t.design.size, run: opens('size') },
        { icon: 'swap', words: t.recolor.title, run: opens('recolor') },
      ]}
      sheets={{ figures: <FiguresSheet search={search} rating={rating} />, grow: <GrowSheet entry={entry} />, size: <SizeSheet entry={entry} /> }}>
      <Board scene={scene} onTap={(cell) => paint([cell])} onStroke={brush === undefined || isFilling ? undefined : stroke} onKey={onKey} />
    </BoardScreen>
  );
}
