// The designer's first screen: a few choices, and a preview of a level that has them.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game, GenerateOptions, Style } from '../../module/types.js';
import { TABLES } from '../library.js';
import { gameNamed } from '../model/games.js';
import { COLOR_NAMES, gridOf, type Puzzle, puzzleOf, sizeOf, withRecord } from '../model/puzzle.js';
import { entryOf, type View, workOn } from '../shelf/entry.js';
import { save } from '../shelf/shelf.js';
import { generate, namedPuzzle, randomSeed } from '../sources/generated.js';
import { failure, isLoading, load } from '../sources/loading.js';
import { Button, Segments, Select } from '../ui/controls.js';
import { go } from '../ui/navigation.js';
import { Screen } from '../ui/screen.js';
import { say } from '../words/say.js';
import { Still } from './still.js';
import { dotted, goalWords } from './verdict.js';

interface Order {
  /** A game, or "hex". */
  kind: string;
  par: number;
  /** Of a board of random cells. */
  side: number;
  style?: Style;
  seed: number;
}

/** Only choices that the generator meets within seconds are offered. */
const DESIGNED = ['kami2', 'kami', 'overflowing-palette', 'hex'];
const PARS = [2, 3, 4, 5, 6, 7];
const SIDES: Record<string, number[] | undefined> = { 'flood-it': [10, 14, 18], 'bucket-fill': [3, 4, 5], 'letter-y': [5, 7, 9] };

function optionsFor({ kind, par, side, style, seed }: Order): GenerateOptions {
  if (kind === 'letter-y') return { seed, size: side, colors: 3 };
  if (SIDES[kind]) return { seed, size: side, game: kind as Game };
  return { seed, par, style, chapter: 1, ...(kind === 'hex' ? { tiling: 'hex' } : { game: kind as Game }) };
}

async function make(order: Order, signal: AbortSignal): Promise<Puzzle> {
  const board = await generate(optionsFor(order), signal);
  if (order.kind === 'letter-y') return puzzleOf({ grid: board.grid }, order.kind);
  return namedPuzzle(board, order.kind === 'hex' ? undefined : order.kind);
}

function blankOf(puzzle: Puzzle): Puzzle {
  const palette = puzzle.game === 'letter-y' ? puzzle.palette : COLOR_NAMES.slice(0, gameNamed(puzzle.game).colors);
  const ground = palette[1] ?? null;
  const target = puzzle.record.target === undefined ? undefined : (ground ?? undefined);
  return { ...withRecord(puzzle, { grid: gridOf(sizeOf(puzzle.record), () => ground), target, meta: undefined }), palette, screenColors: {} };
}

export function NewLevelScreen() {
  const t = say();
  const [order, setOrder] = useState<Order>(() => ({ kind: 'kami2', par: 4, side: 0, seed: randomSeed() }));
  const [puzzle, setPuzzle] = useState<Puzzle>();
  const reorder = (changes: Partial<Order>) => setOrder({ ...order, ...changes });
  useLayoutEffect(() => load((signal) => make(order, signal).then(setPuzzle), (error) => (failure.value = error)), [order]);

  const isReady = puzzle !== undefined && !isLoading.value && failure.value === undefined;
  const keep = (view: View, made: (puzzle: Puzzle) => Puzzle = (own) => own) => () => puzzle && go(view, save(entryOf(workOn(made(puzzle)), view)).id);
  const sides = SIDES[order.kind];
  const kinds = [...DESIGNED, ...Object.keys(SIDES)].map((kind) => [kind, t.games[kind] ?? t.tilings.hex] as const);
  const styles = [[undefined, t.any] as const, ...TABLES.styles.map((style) => [style, t.styles[style]] as const)];
  const footer = (
    <>
      <div class="row">
        <Select label={t.rule.game} value={order.kind} options={kinds} onPick={(kind) => reorder({ kind, side: SIDES[kind]?.[1] ?? 0 })} />
        {!sides && <Select label={t.design.style} value={order.style} options={styles} onPick={(style) => reorder({ style })} />}
      </div>
      {sides
        ? <Segments label={t.fields.size} value={order.side} options={sides.map((side) => [side, `${side}×${side}`])} onPick={(side) => reorder({ side })} />
        : <Segments label={t.fields.par} value={order.par} options={PARS.map((par) => [par, String(par)])} onPick={(par) => reorder({ par })} />}
      <div class="row">
        <Button disabled={!isReady} onClick={keep('design', blankOf)}>{t.design.blank}</Button>
        <Button class="wide primary" disabled={!isReady} onClick={keep('design')}>{t.design.edit}</Button>
        <Button disabled={!isReady} onClick={keep('play')}>{t.home.play}</Button>
      </div>
    </>
  );
  const subtitle = isLoading.value ? t.design.hunting : isReady ? dotted(!sides && t.play.par(order.par), goalWords(puzzle)) : t.design.notFound;
  const another = <Button class="plain" icon="restart" onClick={() => reorder({ seed: randomSeed() })}>{t.design.another}</Button>;
  return (
    <Screen name={isReady ? 'new' : 'new stale'} title={t.design.newLevel} subtitle={subtitle} progress={isLoading.value || undefined} corner={another} footer={footer}>
      {puzzle && <Still puzzle={puzzle} />}
    </Screen>
  );
}
