import { watchBoard } from './board-input.js';
import { button, element, isTyping } from './dom.js';
import { editMode } from './edit-mode.js';
import { watchIntake } from './intake.js';
import { loading } from './loading.js';
import type { Mode } from './mode.js';
import { report } from './notice.js';
import { renderPhoto } from './photo-view.js';
import { playMode } from './play-mode.js';
import { renderRule } from './rule-panel.js';
import { scrollToBoard } from './scrolling.js';
import { keepBoardInAddress, openLink } from './sharing.js';
import { solutionMode } from './solution-mode.js';
import { type ModeName, store } from './store.js';

const MODES: Record<ModeName, Mode> = { edit: editMode, solution: solutionMode, play: playMode };
const NAMES = Object.keys(MODES) as ModeName[];

function render(): void {
  element('app').dataset.mode = store.mode;
  for (const name of NAMES) {
    element(name).hidden = name !== store.mode;
    element(`to-${name}`).ariaPressed = String(name === store.mode);
    if (name !== store.mode) MODES[name].leave?.();
  }
  renderRule();
  renderPhoto();
  MODES[store.mode].render();
}

function switchTo(name: ModeName): void {
  store.switchTo(name);
  scrollToBoard(false);
}

function undoByKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || isTyping(event)) return;
  event.preventDefault();
  MODES[store.mode][key === 'y' || event.shiftKey ? 'redo' : 'undo']?.();
}

async function openAddress(): Promise<void> {
  if (location.hash.length > 1) await loading((signal) => openLink(location.hash, signal)).catch(report);
}

for (const name of NAMES) button(`to-${name}`, () => switchTo(name));
button('solve', () => switchTo('solution'));
document.addEventListener('keydown', undoByKey);
window.addEventListener('hashchange', () => void openAddress());
store.listen(render);
watchBoard(() => MODES[store.mode]);
watchIntake();
await openAddress();
render();
keepBoardInAddress();
