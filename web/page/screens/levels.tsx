// The player's first screen: the puzzle of the day, and the chapters.
import { useLayoutEffect, useState } from 'preact/hooks';
import { Thumbnail } from '../board/drawing.js';
import type { Puzzle } from '../model/puzzle.js';
import { metaOf } from '../model/record-meta.js';
import { setSettings, settings } from '../shelf/settings.js';
import { shelf } from '../shelf/shelf.js';
import { dailyId, dailyPuzzle, type Level, LEVELS, openLevel } from '../sources/levels.js';
import { load } from '../sources/loading.js';
import { Segments, Stars, starsFor } from '../ui/controls.js';
import { Screen } from '../ui/screen.js';
import { say } from '../words/say.js';
import { dayWords, levelName } from './names.js';
import { dotted } from './verdict.js';

const CHAPTERS = [...new Set(LEVELS.map(({ chapter }) => chapter))].map((number) => LEVELS.filter(({ chapter }) => chapter === number));

const bestOf = (id: string) => shelf.value.get(id)?.best;

function scoreWords(id: string, par: number): string {
  const best = bestOf(id);
  return dotted(say().play.par(par), best !== undefined && say().levels.best(best));
}

function Daily() {
  const t = say();
  const [day] = useState(new Date());
  const [puzzle, setPuzzle] = useState<Puzzle>();
  useLayoutEffect(() => load((signal) => dailyPuzzle(day, signal).then(setPuzzle)), []);
  const id = dailyId(day);
  const par = puzzle && metaOf(puzzle.record).par;
  return (
    <button type="button" class="card daily" aria-label={t.levels.daily} aria-busy={!puzzle} disabled={!puzzle} onClick={() => puzzle && openLevel({ id, puzzle })}>
      <span class="art">{puzzle && <Thumbnail puzzle={puzzle} isCover />}</span>
      <span class="words"><b>{t.levels.daily}</b><small>{dotted(dayWords(day), par !== undefined && scoreWords(id, par))}</small></span>
      <Stars count={starsFor(bestOf(id), par ?? 0)} />
    </button>
  );
}

function Chapter({ levels, next }: { levels: Level[]; next: Level | undefined }) {
  const t = say().levels;
  const number = levels[0]?.chapter ?? 1;
  return (
    <section class="chapter">
      <h2>{t.chapter(number, t.chapters[number - 1] ?? '')}</h2>
      <div class="tiles">
        {levels.map((level) => (
          <button type="button" class={level === next ? 'tile next' : 'tile'} aria-label={levelName(level)} aria-description={scoreWords(level.id, level.par)} onClick={() => openLevel(level)}>
            <Thumbnail puzzle={level.puzzle} />
            <Stars count={starsFor(bestOf(level.id), level.par)} />
            <small>{scoreWords(level.id, level.par)}</small>
          </button>
        ))}
      </div>
    </section>
  );
}

export function LevelsScreen() {
  const t = say();
  const next = LEVELS.find(({ id }) => bestOf(id) === undefined);
  const stars = LEVELS.reduce((sum, { id, par }) => sum + starsFor(bestOf(id), par), 0);
  const spares = [...[0, 1, 2, 3].map((spare) => [spare, String(spare)] as const), [undefined, t.any] as const];
  // Coming back from a level, the visitor finds the next one in view.
  useLayoutEffect(() => document.querySelector('.tile.next')?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <Screen name="levels" title={t.home.play} subtitle={`★ ${t.figures.share(stars, 3 * LEVELS.length)}`}>
      <div class="column wide">
        <Daily />
        <Segments label={t.levels.spare} value={settings.value.spare} options={spares} onPick={(spare) => setSettings({ spare })} />
        {CHAPTERS.map((levels) => <Chapter levels={levels} next={next} />)}
      </div>
    </Screen>
  );
}
