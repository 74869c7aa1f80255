// A game against par.
import { useMemo, useState } from 'preact/hooks';
import type { Color, Move } from '../../module/types.js';
import { Board } from '../board/board.js';
import { type Paints, paintsOf } from '../board/paints.js';
import { sceneOf } from '../board/scene.js';
import { type Answer, parOf } from '../model/answer.js';
import { isStencil } from '../model/games.js';
import { isSolved, positionAfter } from '../model/position.js';
import { cellOf, colorAt, distinct, placeOf, sameColor, startOf } from '../model/puzzle.js';
import { type Search, useHint } from '../model/search.js';
import { earlierGame, rewind, update } from '../shelf/changes.js';
import { settings } from '../shelf/settings.js';
import { Button } from '../ui/controls.js';
import { useKeys } from '../ui/keys.js';
import { go } from '../ui/navigation.js';
import { Painted, Swatches } from '../ui/swatches.js';
import { say } from '../words/say.js';
import { BoardScreen, type Shown } from './board-screen.js';
import { levelName } from './names.js';
import { countWords, dotted, doubtWords, goalWords, parWords } from './verdict.js';
import { Win } from './win.js';

function HintWords({ hint, paints }: { hint: Search<Answer>; paints: Paints }) {
  const { play } = say();
  const { moves = [] } = hint.found.value ?? {};
  if (hint.isRunning.value) return play.hinting;
  return moves[0] ? <Painted paint={paints(moves[0].color)} words={(color) => play.toGo(color, moves.length)} /> : play.noHint;
}

export function PlayScreen(shown: Shown) {
  const t = say();
  const { entry, search } = shown;
  const { puzzle, moves } = entry.work;
  const position = useMemo(() => positionAfter(puzzle, moves), [puzzle, moves]);
  const isOver = useMemo(() => isSolved(puzzle, position), [position]);
  const par = parOf(search.found.value);
  const { spare } = settings.value;
  const limit = puzzle.limit ?? (par === undefined || spare === undefined ? undefined : par + spare);
  const isOut = !isOver && moves.length >= (limit ?? Infinity);
  const start = isStencil(puzzle) ? undefined : startOf(position);

  const hint = useHint(entry.isHinted ? { ...puzzle, record: position } : undefined);
  const hinted = hint.isRunning.value ? undefined : (hint.found.value?.moves?.[0] as Move | undefined);
  const offered = distinct(position.only_target ? [position.target] : [...puzzle.palette, ...moves.map(({ color }) => color), hinted?.color]);
  const [picked, pick] = useState<Color>();
  const chosen = offered.find((color) => sameColor(color, picked ?? hinted?.color ?? moves.at(-1)?.color)) ?? offered[0];

  const setMoves = (next: readonly Move[], best = entry.best) => update(entry, { work: { ...entry.work, moves: next }, isHinted: undefined, best });
  // A move that would change nothing is not counted.
  const play = (move: Move) => {
    const color = colorAt(position, move);
    if (isOver || isOut || color === undefined || sameColor(color, move.color)) return;
    const next = [...moves, move];
    setMoves(next, isSolved(puzzle, positionAfter(puzzle, next)) ? Math.min(next.length, entry.best ?? Infinity) : entry.best);
  };
  const pickColor = (color: Color) => (start ? play({ ...start, color }) : pick(color));
  const takeBack = () => moves.length > 0 && setMoves(moves.slice(0, -1));
  useKeys({ 'Ctrl+z': takeBack, ...Object.fromEntries(offered.slice(0, 9).map((color, i) => [i + 1, () => pickColor(color)])) });

  const paints = paintsOf(puzzle, offered);
  const scene = sceneOf(puzzle, position, hinted && [hinted], paints);
  // From a start, a tap on a cell plays that cell's color, and a tap on a hint plays the hint.
  const tap = (cell: number) => {
    const place = placeOf(scene.geometry, cell);
    const color = !start ? chosen : scene.outlined[0]?.includes(cell) ? hinted?.color : colorAt(position, place);
    if (color !== undefined) play({ ...(start ?? place), color });
  };
  const askHint = () => {
    pick(undefined);
    update(entry, { isHinted: true });
  };

  const how = isStencil(puzzle) ? t.play.howStencil : start ? t.play.howFixed : t.play.howFree;
  const canReview = moves.length > 0 && !isStencil(puzzle);
  const review = () => go('review', entry.id);
  const footer = (
    <>
      <p class={entry.isHinted ? 'caption' : 'caption quiet'} aria-live="polite">
        {entry.isHinted ? <HintWords hint={hint} paints={paints} /> : isOut ? t.play.outHelp : moves.length === 0 && how}
      </p>
      <Swatches label={t.play.colors} colors={offered} paints={paints} chosen={start ? hinted?.color : chosen} onPick={pickColor} />
      <div class="row">
        <Button icon="undo" label={t.play.takeBack} disabled={moves.length === 0} onClick={takeBack} />
        {isOut && canReview
          ? <Button class="wide" icon="search" onClick={review}>{t.review.title}</Button>
          : <Button class="wide" icon="hint" disabled={isOver} onClick={askHint}>{t.play.hint}</Button>}
        <Button icon="restart" label={t.play.restart} disabled={moves.length === 0} onClick={() => rewind(entry, [])} />
      </div>
    </>
  );
  const count = limit === undefined ? countWords(puzzle, moves.length) : t.play.ofLimit(moves.length, countWords(puzzle, limit));
  const earlier = earlierGame(entry);
  const last = moves.at(-1);
  return (
    <BoardScreen {...shown} name="play" title={dotted(isOut ? t.play.out : count, parWords(search.found.value))} tone={isOut ? 'bad' : undefined}
      subtitle={dotted(doubtWords(puzzle), levelName(entry), goalWords(puzzle))} progress={search.isRunning.value || hint.isRunning.value || undefined}
      footer={isOver ? <><div class="covered" inert>{footer}</div><Win {...shown} /></> : footer}
      menu={[
        canReview && { icon: 'search', words: t.review.title, run: review },
        earlier && { icon: 'redo', words: t.play.earlier(countWords(puzzle, earlier.length)), run: () => rewind(entry, earlier) },
      ]}>
      <Board scene={scene} flowsFrom={last && cellOf(scene.geometry, last)} onTap={tap} onKey={() => false} />
    </BoardScreen>
  );
}
