// The screen that the address names.
import { useEffect, useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { AdjustScreen } from './screens/adjust.js';
import { BringScreen } from './screens/bring.js';
import { EntryScreen } from './screens/entry.js';
import { HomeScreen } from './screens/home.js';
import { LevelsScreen } from './screens/levels.js';
import { NewLevelScreen } from './screens/new-level.js';
import { draft } from './shelf/settings.js';
import { deletedIds, shelf } from './shelf/shelf.js';
import { openLink } from './sources/link.js';
import { isLoading, load } from './sources/loading.js';
import { entryView, go, route, sheet } from './ui/navigation.js';
import { notify, report } from './ui/notice.js';
import { Notice, Screen } from './ui/screen.js';
import { say } from './words/say.js';

/** The address names no board of the shelf. It may hold one, as a link. */
function Arriving() {
  const leave = (error: unknown) => {
    go('home', '', 'replaceState');
    report(error);
  };
  useLayoutEffect(() => {
    const isLink = (/^#v\d/.test(location.hash) && !deletedIds.has(route.value.id)) || route.value.screen === 'home';
    if (isLink) load((signal) => openLink(location.hash, signal, 'replaceState'), leave);
    else leave(new Error(say().shelf.missing));
  }, [route.value]);
  return <Screen name="arriving" title={say().working} progress>{null}</Screen>;
}

function Current() {
  const { screen, id } = route.value;
  const { picture } = draft.value;
  const [view, entry] = [entryView(), shelf.value.get(id)];
  // A copy that is made on the way shares `made`, and so keeps the brush and the zoom.
  if (view) return entry ? <EntryScreen key={`${entry.made} ${entry.batch?.index ?? ''}`} entry={entry} view={view} /> : <Arriving />;
  if (screen === 'unread' && picture) return <AdjustScreen key={picture.file} picture={picture} />;
  if (screen === 'bring' || screen === 'unread') return <BringScreen />;
  if (screen === 'levels') return <LevelsScreen />;
  if (screen === 'new') return <NewLevelScreen />;
  return location.hash.length > 1 ? <Arriving /> : <HomeScreen />;
}

/** A control that goes or is disabled drops the focus, and a keyboard would have to start from the top. */
function keepFocus(): () => void {
  const rescue = () => {
    const focused = document.activeElement;
    if (focused && focused !== document.body && !focused.matches(':disabled')) return;
    (document.querySelector<HTMLElement>('dialog h2') ?? document.querySelector('h1'))?.focus({ preventScroll: true });
  };
  const watcher = new MutationObserver(rescue);
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  rescue();
  return () => watcher.disconnect();
}

export function App() {
  const { tag, title, shelf: { broken } } = say();
  const [error, reset] = useErrorBoundary(console.error) as [unknown, () => void];
  useEffect(keepFocus, []);
  useLayoutEffect(() => {
    document.documentElement.lang = tag;
    document.title = title;
  }, [tag]);
  useLayoutEffect(() => {
    if (!error || route.value.screen === 'home') return;
    go('home', '', 'replaceState');
    notify(broken);
    reset();
  }, [error]);
  return (
    <>
      {!error && <Current />}
      {isLoading.value && <div class="meter endless overall" aria-busy="true" />}
      {!sheet.value && <Notice />}
    </>
  );
}
