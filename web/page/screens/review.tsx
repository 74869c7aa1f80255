// Goes through a game, and says of each move whether it lost time.
import { useState } from 'preact/hooks';
import type { ReviewStep } from '../../module/types.js';
import { Board } from '../board/board.js';
import { paintsOf } from '../board/paints.js';
import { sceneOf } from '../board/scene.js';
import { positionAfter } from '../model/position.js';
import { useReview } from '../model/search.js';
import { rewind } from '../shelf/changes.js';
import { Button } from '../ui/controls.js';
import { useStepKeys } from '../ui/keys.js';
import { finish } from '../ui/navigation.js';
import { type Chip, Chips } from '../ui/swatches.js';
import { explained, say } from '../words/say.js';
import { BoardScreen, type Shown } from './board-screen.js';
import { countWords, dotted, doubtWords, parWords } from './verdict.js';

function judgmentOf({ lost, dead_end }: Partial<ReviewStep> = {}): { words: string; badge: Chip['badge'] } {
  const t = say().review;
  if (dead_end) return { words: t.deadEnd, badge: { text: '×', tone: 'bad' } };
  if (lost === undefined) return { words: t.unjudged, badge: { text: '?' } };
  return lost > 0 ? { words: t.lost(lost), badge: { text: `+${lost}`, tone: 'bad' } } : { words: t.best, badge: { text: '✓', tone: 'good' } };
}

export function ReviewScreen(shown: Shown) {
  const t = say();
  const { entry, search } = shown;
  const { puzzle, moves } = entry.work;
  const review = useReview(entry.id, puzzle, moves);
  const { steps = [] } = review.found.value ?? {};
  const isRunning = review.isRunning.value;
  // At first it is the earliest mistake.
  const [picked, pick] = useState<number>();
  const index = Math.max(0, Math.min(picked ?? steps.findIndex(({ better }) => better), moves.length - 1));
  useStepKeys(index, moves.length - 1, pick);

  const paints = paintsOf(puzzle, moves.map(({ color }) => color));
  const chips = moves.map(({ color }, at) => {
    const { words, badge } = judgmentOf(steps[at]);
    return { color, badge, label: t.review.move(at + 1, paints(color).name, words) };
  });
  const judged = chips.filter(({ badge }) => badge?.tone).length;
  const mistakes = chips.filter(({ badge }) => badge?.tone === 'bad').length;
  const isWhole = judged === moves.length;
  const tryBetter = () => {
    rewind(entry, moves.slice(0, index), true);
    finish('play', entry.id);
  };
  const footer = (
    <>
      <p class="caption" aria-live="polite">{chips[index]?.label}</p>
      <Chips label={t.review.moves} chips={chips} paints={paints} current={index} isList={false} onPick={pick} />
      <div class="row">
        <Button icon="back" label={t.solve.previous} disabled={index === 0} onClick={() => pick(index - 1)} />
        <Button class="wide primary" disabled={!steps[index]?.better} onClick={tryBetter}>{t.review.better}</Button>
        {isRunning && <Button onClick={() => review.stop()}>{t.stop}</Button>}
        {!isRunning && !isWhole && <Button icon="search" label={t.review.longer} onClick={() => void review.resume()} />}
        <Button icon="next" label={t.solve.next} disabled={index === moves.length - 1} onClick={() => pick(index + 1)} />
      </div>
    </>
  );
  const title = isRunning ? t.review.running : !isWhole ? t.review.partly : mistakes > 0 ? t.review.mistakes(mistakes) : t.review.flawless;
  const failure = review.failure.value;
  const subtitle = failure ? explained(failure) : dotted(doubtWords(puzzle), countWords(puzzle, moves.length), parWords(search.found.value));
  return (
    <BoardScreen {...shown} name="review" title={title} subtitle={subtitle} progress={isRunning ? judged / moves.length : undefined} footer={footer}>
      <Board scene={sceneOf(puzzle, positionAfter(puzzle, moves.slice(0, index)), moves.slice(index), paints)} onTap={() => pick(index + 1)} />
    </BoardScreen>
  );
}
