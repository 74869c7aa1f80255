// The reason for a verdict, for a visitor who asks.
import type { Why, Zone } from '../../module/types.js';
import { Drawing, frameOf } from '../board/drawing.js';
import { type Paints, paintsOf } from '../board/paints.js';
import { sceneOf } from '../board/scene.js';
import { type Answer, isProved } from '../model/answer.js';
import { isStencil } from '../model/games.js';
import { cellOf, isDrawn, type Puzzle } from '../model/puzzle.js';
import { useReason } from '../model/search.js';
import type { Shown } from '../screens/board-screen.js';
import { Sheet } from '../ui/screen.js';
import { explained, say } from '../words/say.js';

const MOST_TOLD = 12;

const sumOf = (terms: readonly number[]) => `${terms.join(' + ')} = ${terms.reduce((sum, term) => sum + term, 0)}`;

function zoneSentences(zones: readonly Zone[], paints: Paints): string[] {
  const t = say().why;
  if (zones.length > MOST_TOLD) return [t.bestColors];
  const each = zones.map(({ name, color, count }, i) => t.zone(t.zones[name] ?? t.zoneNumber(i + 1), paints(color).name, count));
  return [...each, t.total(sumOf(zones.map(({ count }) => count))), t.bestColors];
}

function reasonSentences(why: Why, bound: number, hasTarget: boolean, paints: Paints): string[] {
  const t = say().why;
  switch (why.kind) {
    case 'colors':
      return [t.colors(why.colors.map((color) => paints(color).name), bound)];
    case 'distance':
      return [t.distance(why.distance, why.extra, bound)];
    case 'spread':
      return [t.spread(why.distance, hasTarget, bound)];
    case 'origin':
      return [t.far(why.regions.length, why.distance, why.extra, bound)];
    case 'islands':
      return [t.islands, ...why.sums.slice(0, MOST_TOLD).map(({ color, moves }) => t.sum(paints(color).name, sumOf(moves)))];
    default:
      return [t.searched(bound)];
  }
}

function sentencesOn(puzzle: Puzzle, answer: Answer, why: Why): string[] {
  const t = say().why;
  const { bound, zones, stopped } = answer;
  const paints = paintsOf(puzzle, zones?.map(({ color }) => color));
  if (answer.isImpossible) return [isStencil(puzzle) ? t.noColoring : t.outOfReach];
  if (!isProved(answer)) return [t.open(bound), ...(stopped === 'memory' || stopped === 'size' ? [t.outOfMemory] : [])];
  if (bound === 0) return [t.solved];
  if (zones) return zoneSentences(zones, paints);
  if (puzzle.record.only_target) return [t.eachRegion];
  const { one_region } = why;
  return [...reasonSentences(why, bound, puzzle.record.target !== undefined, paints), ...(one_region === undefined ? [] : [one_region === null ? t.noOneRegion : t.oneRegion(one_region)])];
}

function Marked({ puzzle, places }: { puzzle: Puzzle; places: readonly [number, number][] }) {
  if (!isDrawn(puzzle.record)) return null;
  const scene = sceneOf(puzzle, puzzle.record);
  const { geometry, colors, paints } = scene;
  const outlined = places.map(([row, col]) => geometry.regionAt(colors, cellOf(geometry, { row, col })));
  const marks = outlined.map((region) => geometry.deepest(region)).map((cell) => ({ cell, paint: paints(colors[cell] ?? '') }));
  const { x, y, width, height } = frameOf(geometry);
  return <svg class="reason" viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true"><Drawing scene={{ ...scene, outlined, marks }} /></svg>;
}

export function WhySheet({ entry: { work: { puzzle }, notes = [] }, search }: Shown) {
  const t = say();
  const answer = search.found.value;
  const reason = useReason(isProved(answer) && !isStencil(puzzle) && isDrawn(puzzle.record) ? puzzle : undefined);
  const why = reason.found.value ?? {};
  return (
    <Sheet title={t.why.title}>
      {'regions' in why && <Marked puzzle={puzzle} places={why.regions} />}
      <div class="sentences" aria-busy={reason.isRunning.value}>
        {reason.isRunning.value ? <p>{t.working}</p> : answer && sentencesOn(puzzle, answer, why).map((sentence) => <p>{sentence}</p>)}
      </div>
      {notes.map((note) => <p class="note">{explained(note)}</p>)}
    </Sheet>
  );
}
