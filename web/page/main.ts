import { takeShared } from '../offline/shared.js';
import { watchBoard } from './board/board-input.js';
import { renderPhoto } from './board/photo-view.js';
import { renderDialogs } from './dialogs/dialog.js';
import './dialogs/recolor.js';
import { renderRule } from './dialogs/rule.js';
import './dialogs/share.js';
import { install } from './installing.js';
import { editMode } from './modes/edit.js';
import type { Mode } from './modes/mode.js';
import { playMode } from './modes/play.js';
import { questionMode } from './modes/question.js';
import { reviewMode } from './modes/review.js';
import { solutionMode } from './modes/solution.js';
import { followState, restore } from './navigation.js';
import { renderBatch } from './sources/batch.js';
import { openSource, watchIntake } from './sources/intake.js';
import { forgetOldStates, saveState, writeUnwritten } from './state/device.js';
import { followRating } from './state/rating.js';
import { followReview } from './state/reviewing.js';
import { followHint, followSearch } from './state/searching.js';
import { store } from './state/store.js';
import type { ModeName } from './state/work.js';
import { button, element, isTyping, rescueFocus } from './ui/dom.js';
import { renderNotice } from './ui/notice.js';

const MODES: Record<ModeName, Mode> = { edit: editMode, solution: solutionMode, play: playMode };
const NAMES = Object.keys(MODES) as ModeName[];

/** Painting needs no rule, so in Edit only a question that the visitor opened is asked. */
function currentMode(): Mode {
  const { mode, question, review } = store.work;
  if (question && (mode !== 'edit' || question === 'start')) return questionMode;
  return mode === 'play' && review?.isOpen ? reviewMode : MODES[mode];
}

function render(): void {
  const shown = currentMode();
  element('app').dataset.mode = shown.controls;
  for (const name of NAMES) element(`to-${name}`).ariaPressed = String(name === store.work.mode);
  for (const mode of [...Object.values(MODES), questionMode, reviewMode]) {
    element(mode.controls).hidden = mode !== shown;
    if (mode !== shown) mode.leave?.();
  }
  renderRule();
  renderBatch();
  renderNotice();
  shown.render();
  renderPhoto();
  renderDialogs();
  rescueFocus();
}

/** The notice gives its room back to the board, unless it offers a game, which is missed only in Play. */
function switchTo(mode: ModeName): void {
  const { notice, work } = store.state;
  store.update({ work: { ...work, mode }, notice: notice?.undoTo?.moves.length ? notice : undefined });
}

let hasSaidUnkept = false;

function save(): void {
  saveState(store.state).catch(() => {
    if (hasSaidUnkept) return;
    hasSaidUnkept = true;
    store.notify(...(store.state.notice?.lines ?? []), 'this browser will not keep your work: a reload brings back only the board');
  });
}

function undoByKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || isTyping(event)) return;
  event.preventDefault();
  const mode = currentMode();
  if (key === 'y' || event.shiftKey) store.redo();
  else if (mode.undo) mode.undo();
  else store.undo();
}

await writeUnwritten().catch(() => undefined);
await forgetOldStates().catch(() => undefined);
await restore();
for (const listener of [followSearch, followHint, followRating, followReview, followState, render]) store.listen(listener);
store.listen((isPreview) => {
  if (!isPreview) save();
});

for (const name of NAMES) button(`to-${name}`, () => switchTo(name));
button('solve', () => switchTo('solution'));
button('stop', () => currentMode().stop?.());
button('check', () => switchTo('edit'));
document.addEventListener('keydown', undoByKey);
watchBoard(currentMode);
watchIntake();
element('app').inert = false;
store.update({});
openSource(await takeShared().catch(() => undefined));
await install();
