// The address names the screen, and the entry that it shows: "#play=ID". Sheets are no part of the history, so one
// that opens costs no Forward.
import { signal } from '@preact/signals';
import { type View, VIEWS } from '../shelf/entry.js';

const DOORS = ['bring', 'unread', 'levels', 'new'] as const;

export type ScreenName = View | (typeof DOORS)[number] | 'home';

export interface Route {
  screen: ScreenName;
  id: string;
}

const fragmentOf = ({ screen, id }: Route) => (screen === 'home' ? '' : id ? `#${screen}=${id}` : `#${screen}`);

function routeInAddress(): Route {
  const named = new URLSearchParams(location.hash.slice(1));
  const screen = [...VIEWS, ...DOORS].find((name) => named.has(name));
  return { screen: screen ?? 'home', id: (screen && named.get(screen)) ?? '' };
}

export const route = signal(routeInAddress());
/** The name of the one that is open. */
export const sheet = signal<string | undefined>(undefined);

export const entryView = (): View | undefined => VIEWS.find((view) => view === route.value.screen);

/** The address of the screen that Back leads to, if that is one of the page's. */
const cameFrom = () => (history.state as { from?: string } | null)?.from;

export function followAddress(): void {
  sheet.value = undefined;
  route.value = routeInAddress();
}

export function go(screen: ScreenName, id = '', how: 'pushState' | 'replaceState' = 'pushState'): void {
  const from = how === 'pushState' ? fragmentOf(route.value) : cameFrom();
  history[how]({ from }, '', location.href.replace(/#.*/, '') + fragmentOf({ screen, id }));
  followAddress();
}

export function back(): void {
  if (cameFrom() === undefined) go('home', '', 'replaceState');
  else history.back();
}

/** Leaves a screen whose job is done, so that Back does not return to it. */
export function finish(screen: ScreenName, id = ''): void {
  if (cameFrom() === fragmentOf({ screen, id })) history.back();
  else go(screen, id, 'replaceState');
}

/** Puts a link before the route, so that the address still holds the board on another device. */
export function addLink(link: string | undefined): void {
  const fragment = link ? `${link}&${fragmentOf(route.value).slice(1)}` : fragmentOf(route.value);
  if (fragment !== location.hash) history.replaceState(history.state, '', fragment);
}
