// Where the rule would be a guess, this asks for it, in place of an answer.
import { Board } from '../board/board.js';
import { sceneOf } from '../board/scene.js';
import { cornerAt, CORNERS, couldBeLetter, gameNamed, isStencil, placeAt, withStart } from '../model/games.js';
import { colorAt, isDrawn, type Place, placeOf, startOf } from '../model/puzzle.js';
import { chooseGame, isPickingStart, Targets } from '../sheets/rule.js';
import { change } from '../shelf/changes.js';
import type { Entry, Question } from '../shelf/entry.js';
import { Button } from '../ui/controls.js';
import { say } from '../words/say.js';
import { BoardScreen, type Shown } from './board-screen.js';
import { Still } from './still.js';

function Rules({ entry }: { entry: Entry }) {
  const t = say();
  const { puzzle } = entry.work;
  const free = gameNamed(puzzle.game).fromCorner || isStencil(puzzle) ? 'kami' : puzzle.game;
  const rules = [[free, t.ask.free, t.ask.freeHelp], ['flood-it', t.ask.corner, t.ask.cornerHelp]];
  if (couldBeLetter(puzzle.record) && !puzzle.photo) rules[isStencil(puzzle) ? 'unshift' : 'push'](['letter-y', t.rule.shapes.Y, t.ask.letterHelp]);
  return rules.map(([game = '', words, help]) => (
    <button type="button" class="answer" aria-label={words} aria-description={help} onClick={() => chooseGame(entry, game)}><b>{words}</b><small>{help}</small></button>
  ));
}

function StartScreen(shown: Shown) {
  const t = say();
  const { entry } = shown;
  const { puzzle, question } = entry.work;
  const { record } = puzzle;
  const isOpen = (place: Place) => colorAt(record, place) !== undefined;
  const startAt = (place: Place) => {
    if (!isOpen(place)) return;
    isPickingStart.value = false;
    change(entry, withStart(puzzle, place), question === 'target' ? question : undefined);
  };
  const marked = startOf(record);
  const isInside = marked && !cornerAt(puzzle, marked);
  const footer = (
    <div class="answers">
      {CORNERS.map((corner) => isOpen(placeAt(puzzle, corner)) && <Button onClick={() => startAt(placeAt(puzzle, corner))}>{t.corners[corner]}</Button>)}
      {isInside && <Button class="primary" onClick={() => startAt(marked)}>{t.ask.ring}</Button>}
      {isPickingStart.value
        ? <Button onClick={() => (isPickingStart.value = false)}>{t.cancel}</Button>
        : isInside && <Button onClick={() => chooseGame(entry, 'kami')}>{t.ask.free}</Button>}
    </div>
  );
  const scene = isDrawn(record) && sceneOf(puzzle, record);
  return (
    <BoardScreen {...shown} name="ask" title={t.ask.start} subtitle={t.ask.startHelp} footer={footer}>
      {scene ? <Board scene={scene} onTap={(cell) => startAt(placeOf(scene.geometry, cell))} onKey={() => false} /> : <Still puzzle={puzzle} />}
    </BoardScreen>
  );
}

export function AskScreen({ question, ...shown }: Shown & { question: Question }) {
  const { ask } = say();
  if (question === 'start') return <StartScreen {...shown} />;
  const footer = question === 'rule' ? <Rules entry={shown.entry} /> : <Targets entry={shown.entry} />;
  return (
    <BoardScreen {...shown} name="ask" title={ask[question]} subtitle={ask[`${question}Help`]} footer={footer}>
      <Still puzzle={shown.entry.work.puzzle} />
    </BoardScreen>
  );
}
