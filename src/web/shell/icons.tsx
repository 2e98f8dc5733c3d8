import type { JSX } from 'preact';

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  board: 'M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z',
  puzzle: 'M4 8h5a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H4z',
  target: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8 12.3l2.8 2.7L16 9.5',
  check: 'm6 12.5 4 4 8-9',
  restart: 'M4 4v5h5M4.6 9A8 8 0 1 1 4 13',
  hint: 'M9.5 20.5h5M9 17v-1.8a6 6 0 1 1 6 0V17z',
  zoom: 'M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14M16 16l4.5 4.5M8 11h6M11 8v6',
  chart: 'M5 20v-7M12 20V4M19 20V9',
  undo: 'M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11',
  redo: 'm15 5 5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13',
  plus: 'M12 5v14M5 12h14',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v6h14v-6',
  download: 'M12 4v11M8 11l4 4 4-4M5 16v3h14v-3',
  close: 'm6 6 12 12M18 6 6 18',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.7a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3.9-1.3 1.7M12 16.6v.1',
  system: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 9l4-3.5M12 13.5 18.8 8M12 18l7.8-6',
  light:
    'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 3v1M12 20v1M3 12h1M20 12h1M5.6 5.6l.7.7M17.7 17.7l.7.7M5.6 18.4l.7-.7M17.7 6.3l.7-.7',
  dark: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5',
  start: 'M7 5v14M18 6l-7 6 7 6',
  end: 'M17 5v14M6 6l7 6-7 6',
  previous: 'm15 6-7 6 7 6',
  down: 'm7 10 5 5 5-5',
  next: 'm9 6 7 6-7 6',
  play: 'M8 5v14l11-7z',
  pause: 'M9 5v14M15 5v14',
  trash: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
