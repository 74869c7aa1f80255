// The game, the color to end in, the start and the limit on moves.
import { signal } from '@preact/signals';
import type { Color } from '../../module/types.js';
import { paintsOf } from '../board/paints.js';
import { TABLES } from '../library.js';
import { gameNamed, isStencil, lacksTarget, underGame } from '../model/games.js';
import { isDrawn, withRecord } from '../model/puzzle.js';
import { startWords } from '../screens/verdict.js';
import { amend, change } from '../shelf/changes.js';
import type { Entry } from '../shelf/entry.js';
import { Button, Field, Group, Select } from '../ui/controls.js';
import { route } from '../ui/navigation.js';
import { closeSheet, Sheet } from '../ui/screen.js';
import { Swatches } from '../ui/swatches.js';
import { say } from '../words/say.js';

/** The visitor asked to move a start that is set. */
export const isPickingStart = signal(false);

route.subscribe(() => (isPickingStart.value = false));

/** What else the game needs is asked next. */
export function chooseGame(entry: Entry, game: string): void {
  const { puzzle: old, question } = entry.work;
  const puzzle = underGame(old, game);
  const lacksStart = gameNamed(game).fromCorner && isDrawn(old.record) && (question === 'rule' || !gameNamed(old.game).fromCorner);
  change(entry, puzzle, lacksStart ? 'start' : lacksTarget(puzzle) || (game === 'overflowing-palette' && puzzle.record.target === undefined) ? 'target' : undefined);
}

export function Targets({ entry }: { entry: Entry }) {
  const { puzzle, question } = entry.work;
  const { target, only_target } = puzzle.record;
  const pick = (color?: Color) => change(entry, withRecord(puzzle, { target: color }), question === 'target' ? undefined : question);
  const isAny = target === undefined && question !== 'target';
  return (
    <Swatches colors={puzzle.palette} paints={paintsOf(puzzle)} chosen={target} onPick={pick}>
      {!only_target && <Button class="swatch worded" aria-pressed={isAny} onClick={() => pick()}>{say().rule.anyColor}</Button>}
    </Swatches>
  );
}

export function RuleSheet({ entry }: { entry: Entry }) {
  const t = say();
  const { puzzle, question } = entry.work;
  const games = TABLES.games.map(({ name, title }) => [name, t.games[name] ?? title] as const);
  const isKnown = question !== 'rule';
  const isFlood = isKnown && !isStencil(puzzle);
  const askForStart = () => {
    closeSheet();
    isPickingStart.value = true;
  };
  const setLimit = ({ validity, value }: HTMLInputElement) => validity.valid && amend(entry, { puzzle: { ...puzzle, limit: value ? Number(value) : undefined } });
  return (
    <Sheet title={t.rule.title}>
      <Select label={t.rule.game} value={isKnown ? puzzle.game : ''} options={isKnown ? games : [['', t.rule.unknown], ...games]} onPick={(game) => chooseGame(entry, game)} />
      {isFlood && <Group label={t.rule.target}><Targets entry={entry} /></Group>}
      {isFlood && (
        <div class="row">
          {gameNamed(puzzle.game).fromCorner && isDrawn(puzzle.record) && (
            <Group label={t.rule.start}><Button onClick={askForStart}>{question === 'start' ? t.rule.unknown : startWords(puzzle)}</Button></Group>
          )}
          <Field label={t.rule.limit}>
            <input type="number" min="0" max="99999" disabled={entry.isLevel} placeholder={t.rule.noLimit} defaultValue={puzzle.limit} onInput={(event) => setLimit(event.currentTarget)} />
          </Field>
        </div>
      )}
      <Button class="primary" onClick={closeSheet}>{t.done}</Button>
    </Sheet>
  );
}
