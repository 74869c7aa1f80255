const PATHS = {
  back: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
  close: 'm6 6 12 12M18 6 6 18',
  menu: 'M5 12h.01M12 12h.01M19 12h.01',
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'm15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
  restart: 'M5 4v5h5M5.5 9A7.5 7.5 0 1 1 4.6 13',
  check: 'm5 13 4.5 4.5L19 7',
  add: 'M12 5v14M5 12h14',
  picture: 'M6 4h12a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3ZM4 17l5-6 4 5 3-3 4 4M16 8.5h.01',
  camera: 'M5 7h2.5L9 4.5h6L16.5 7H19a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2ZM12 9.5a3.2 3.2 0 1 0 .01 0',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  save: 'M12 4v11M8 11l4 4 4-4M5 20h14',
  copy: 'M9 9h11v11H9ZM5 15H4V4h11v1',
  play: 'M8 5v14l11-7Z',
  hint: 'M9.5 20h5M9 16.5c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7Z',
  brush: 'm19 3 2 2-9 10-3-3ZM8 14c-3 0-2 4-5 5 4 2 8 0 7-3',
  fill: 'm9 3 9 9-7 7-7-7 7-7M4 12h14M20 16.5c2 2.5 1 4 0 4s-2-1.5 0-4',
  mirror: 'M12 3v18M8 7l-5 10h5ZM16 7l5 10h-5Z',
  rule: 'M6 21V4h12l-3 4 3 4H6',
  steps: 'M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01',
  search: 'M11 4a7 7 0 1 0 .01 0M16 16l5 5',
  size: 'M4 9V4h5M20 15v5h-5M4 4l6 6M20 20l-6-6',
  swap: 'M4 8h15l-4-4M20 16H5l4 4',
  spark: 'm12 3 2.2 6.8L21 12l-6.8 2.2L12 21l-2.2-6.8L3 12l6.8-2.2Z',
  settings: 'M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 .01 0M8 14.5a2.5 2.5 0 1 0 .01 0',
  shelf: 'M4 11 12 4l8 7v9H4Z',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  star: 'm12 2.5 2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8Z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
