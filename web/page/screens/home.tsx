// The first screen: three doors, and the shelf.
import { useErrorBoundary, useState } from 'preact/hooks';
import { Thumbnail } from '../board/drawing.js';
import { gridOf, type Puzzle, puzzleOf } from '../model/puzzle.js';
import { SettingsSheet } from '../sheets/settings.js';
import type { Entry } from '../shelf/entry.js';
import { newestFirst, remove, shelf } from '../shelf/shelf.js';
import { LEVELS } from '../sources/levels.js';
import { Button } from '../ui/controls.js';
import { Icon } from '../ui/icon.js';
import { go, type ScreenName, sheet } from '../ui/navigation.js';
import { closeSheet, Confirm, opens } from '../ui/screen.js';
import { say } from '../words/say.js';
import { EXAMPLE } from './bring.js';
import { entryName } from './names.js';
import { countWords } from './verdict.js';

const HEART = ['.XX.XX.', 'XXXXXXX', 'XXXXXXX', '.XXXXX.', '..XXX..', '...X...'];

const ART = {
  solve: puzzleOf(EXAMPLE, 'kami'),
  play: (LEVELS.find(({ puzzle, par }) => puzzle.record.tiling === 'triangle' && par > 3) ?? LEVELS[0])?.puzzle,
  design: puzzleOf({ grid: gridOf({ rows: 8, cols: 9 }, ({ row, col }) => (HEART[row - 1]?.[col - 1] === 'X' ? 'red' : 'pink')) }, 'kami'),
};

function Door({ screen, art, title, how }: { screen: ScreenName; art: Puzzle | undefined; title: string; how: string }) {
  return (
    <button type="button" class={`card door to-${screen}`} aria-label={title} aria-description={how} onClick={() => go(screen)}>
      <span class="art">{art && <Thumbnail puzzle={art} isCover />}</span>
      <span class="words"><b>{title}</b><small>{how}</small></span>
      <Icon name="next" />
    </button>
  );
}

function progressOf({ work: { puzzle, question, moves, step, followed = [] }, best, view }: Entry): string {
  const t = say();
  if (question || puzzle.doubtful.length > 0) return t.shelf.needsCheck;
  if (view === 'design') return t.shelf.inDesign;
  if (view === 'solve' && step > 0) return step < followed.length ? t.solve.stepOf(step + 1, followed.length) : t.solve.finished(countWords(puzzle, step));
  if (best !== undefined) return t.play.solvedIn(countWords(puzzle, best));
  return moves.length > 0 ? countWords(puzzle, moves.length) : t.shelf.notStarted;
}

function resume({ id, view, work: { puzzle } }: Entry): void {
  const isChecked = (view === 'check' || view === 'adjust') && puzzle.doubtful.length === 0;
  go(isChecked ? 'solve' : view === 'adjust' ? 'check' : view, id);
}

function Summary({ entry }: { entry: Entry }) {
  return <><Thumbnail puzzle={entry.work.puzzle} /><b>{entryName(entry)}</b><small>{progressOf(entry)}</small></>;
}

/** One that came damaged in a file leaves the others in reach, and can be deleted. */
function Card({ entry, onDelete }: { entry: Entry; onDelete: () => void }) {
  const t = say();
  const isBroken = useErrorBoundary()[0] !== undefined;
  return (
    <li>
      <button type="button" class="tile" onClick={() => resume(entry)}>{isBroken ? t.shelf.broken : <Summary entry={entry} />}</button>
      <Button class="plain delete" icon="trash" label={t.shelf.delete} onClick={onDelete} />
    </li>
  );
}

/** A batch is listed once. Levels have their places under Play, and are here only while a game is open. */
function listed(): Entry[] {
  const entries = newestFirst(shelf.value.values()).filter(({ isLevel, work, best }) => !isLevel || (work.moves.length > 0 && best === undefined));
  return entries.filter((entry) => !entry.batch || entry === entries.find(({ batch }) => batch?.file === entry.batch?.file));
}

export function HomeScreen() {
  const t = say();
  const entries = listed();
  const [doomed, setDoomed] = useState<Entry>();
  const askToDelete = (entry: Entry) => {
    setDoomed(entry);
    sheet.value = 'delete';
  };
  const confirmDelete = () => {
    if (doomed) remove(doomed);
    closeSheet();
  };
  return (
    <main class="home">
      <header>
        <span class="logo" aria-hidden="true" />
        <h1 tabIndex={-1}>minpaint</h1>
        <Button class="plain" icon="settings" label={t.settings.title} onClick={opens('settings')} />
      </header>
      <p class="purpose">{t.home.purpose}</p>
      <nav>
        <Door screen="bring" art={ART.solve} title={t.home.solve} how={t.home.solveHow} />
        <Door screen="levels" art={ART.play} title={t.home.play} how={t.home.playHow} />
        <Door screen="new" art={ART.design} title={t.home.design} how={t.home.designHow} />
      </nav>
      {entries.length > 0 && <h2>{t.shelf.title}</h2>}
      <ul class="shelf" aria-label={t.shelf.title}>{entries.map((entry) => <Card key={entry.id} entry={entry} onDelete={() => askToDelete(entry)} />)}</ul>
      <p class="note">{t.home.privacy}</p>
      {sheet.value === 'settings' && <SettingsSheet />}
      {sheet.value === 'delete' && <Confirm title={doomed?.batch ? t.shelf.deleteBatch(doomed.batch.count) : t.shelf.deleteTitle} text={t.shelf.deleteText} action={t.shelf.delete} onConfirm={confirmDelete} />}
    </main>
  );
}
