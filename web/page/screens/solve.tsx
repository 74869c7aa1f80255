// The fewest moves, one at a time.
import { useEffect, useState } from 'preact/hooks';
import type { Move } from '../../module/types.js';
import { Board } from '../board/board.js';
import { paintsOf } from '../board/paints.js';
import { sceneOf } from '../board/scene.js';
import { isProved } from '../model/answer.js';
import { isStencil } from '../model/games.js';
import { positionAfter } from '../model/position.js';
import { cellOf, isDrawn, startOf } from '../model/puzzle.js';
import { WhySheet } from '../sheets/why.js';
import { amend } from '../shelf/changes.js';
import { Button } from '../ui/controls.js';
import { useStepKeys } from '../ui/keys.js';
import { go } from '../ui/navigation.js';
import { opens } from '../ui/screen.js';
import { Chips, Painted } from '../ui/swatches.js';
import { say } from '../words/say.js';
import { BoardScreen, type Shown } from './board-screen.js';
import { Still } from './still.js';
import { countWords, moveWords, verdictOf } from './verdict.js';

const STEP_MILLISECONDS = 1200;

/** What there is to do about the answer as it stands. */
function Offer({ entry, search, onStartOver }: Shown & { onStartOver?: () => void }) {
  const t = say();
  const answer = search.found.value;
  const isOpen = !isProved(answer) && !answer?.isImpossible;
  if (onStartOver) return <Button onClick={onStartOver}>{t.solve.shorter}</Button>;
  if (isOpen && search.isRunning.value) return <Button onClick={() => search.stop()}>{t.stop}</Button>;
  if (entry.work.puzzle.doubtful.length > 0) return <Button onClick={() => go('check', entry.id)}>{t.menu.check}</Button>;
  if (isOpen && answer?.stopped !== 'memory' && answer?.stopped !== 'size') return <Button onClick={() => void search.resume()}>{t.solve.longer}</Button>;
  return <Button onClick={opens('why')}>{t.solve.why}</Button>;
}

function StepsScreen(shown: Shown) {
  const t = say();
  const { entry, search } = shown;
  const { puzzle, followed, step } = entry.work;
  const best = search.found.value?.moves ?? [];
  // A visitor past the first step may have made those moves in the game, so the answer changes only at the start.
  const moves = (followed ?? best) as Move[];
  const hasShorter = best.length > 0 && best.length < moves.length;
  const [isPlaying, setPlaying] = useState(false);

  const setStep = (wanted: number) => {
    const next = Math.max(0, Math.min(wanted, moves.length));
    if (next !== step) amend(entry, { step: next, followed: next > 0 ? moves : undefined });
  };
  const goTo = (wanted: number) => {
    setPlaying(false);
    setStep(wanted);
  };
  useStepKeys(step, moves.length, goTo);
  useEffect(() => {
    if (step === moves.length) setPlaying(false);
    const timer = isPlaying ? window.setTimeout(() => setStep(step + 1), STEP_MILLISECONDS) : undefined;
    return () => window.clearTimeout(timer);
  }, [isPlaying, entry]);

  const paints = paintsOf(puzzle, moves.map(({ color }) => color));
  const scene = sceneOf(puzzle, positionAfter(puzzle, moves.slice(0, step)), moves.slice(step), paints);
  const [made, move] = [moves[step - 1], moves[step]];
  const isList = !isStencil(puzzle) && startOf(puzzle.record) !== undefined;
  const instruction = isStencil(puzzle) ? t.solve.edit : isList ? t.solve.press : t.solve.fill;
  const chips = moves.map((each, index) => ({ color: each.color, label: moveWords(puzzle, each, index, paints) }));
  const isAtEnd = !move && step > 0;
  const footer = (
    <>
      <p class="caption" aria-live="polite">
        {move ? <Painted paint={paints(move.color)} words={instruction} /> : isAtEnd && t.solve.finished(countWords(puzzle, step))}
      </p>
      <Chips label={t.solve.steps} chips={chips} paints={paints} current={step} isList={isList} onPick={goTo} />
      <div class="row">
        <Button icon="back" label={t.solve.previous} disabled={step === 0} onClick={() => goTo(step - 1)} />
        <Button class="wide primary" disabled={moves.length === 0} onClick={() => goTo(isAtEnd ? 0 : step + 1)}>{isAtEnd ? t.solve.again : t.solve.next}</Button>
        <Offer {...shown} onStartOver={hasShorter ? () => goTo(0) : undefined} />
      </div>
    </>
  );
  const verdict = verdictOf(puzzle, search);
  const autoplay = () => {
    if (isAtEnd) setStep(0);
    setPlaying(!isPlaying);
  };
  return (
    <BoardScreen {...shown} {...verdict} subtitle={hasShorter ? t.solve.hasShorter : verdict.subtitle} name="solve" footer={footer}
      menu={[moves.length > 0 && { icon: 'play', words: isPlaying ? t.solve.pause : t.solve.autoplay, run: autoplay }]} sheets={{ why: <WhySheet {...shown} /> }}>
      <Board scene={scene} flowsFrom={made && cellOf(scene.geometry, made)} onTap={() => goTo(step + 1)} />
    </BoardScreen>
  );
}

export function SolveScreen(shown: Shown) {
  const { puzzle } = shown.entry.work;
  if (isDrawn(puzzle.record)) return <StepsScreen {...shown} />;
  const { isHidden } = shown.entry;
  const footer = isHidden ? <Button onClick={opens('reveal')}>{say().menu.solution}</Button> : <Offer {...shown} />;
  return (
    <BoardScreen {...shown} {...verdictOf(puzzle, shown.search)} name="solve" footer={footer} sheets={{ why: <WhySheet {...shown} /> }}>
      <Still puzzle={puzzle} moves={isHidden ? [] : shown.search.found.value?.moves} />
    </BoardScreen>
  );
}
