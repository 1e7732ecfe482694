import type { VNode } from 'preact';

/** Strokes on a grid of 16. */
const PATHS = {
  play: 'M5 3l8 5-8 5z',
  pause: 'M4.5 3.5h1.5v9H4.5zM10 3.5h1.5v9H10z',
  start: 'M4 3.5v9M12 4L6.5 8 12 12z',
  keyBefore: 'M6 4.5L2.5 8 6 11.5M11 5.5L13.5 8 11 10.5 8.5 8z',
  keyAfter: 'M10 4.5L13.5 8 10 11.5M5 5.5L7.5 8 5 10.5 2.5 8z',
  loop: 'M2.5 8V7a2.5 2.5 0 0 1 2.5-2.5h8M11 2.5l2 2-2 2M13.5 8v1a2.5 2.5 0 0 1-2.5 2.5H3M5 13.5l-2-2 2-2',
  back: 'M7 3.5L2.5 8 7 12.5M2.5 8h11',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  open: 'M2 12.5v-9h4l1.5 2H14v7z',
  save: 'M8 2.5v7M5 7l3 3 3-3M2.5 10.5v3h11v-3',
  export: 'M9.5 2.5h4v4M13.5 2.5L8 8M6.5 3.5h-4v10h10v-4',
  help: 'M5.5 6a2.5 2.5 0 1 1 3.8 2.1C8.5 8.6 8 9 8 10M8 12.7v.1',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  close: 'M4 4l8 8M12 4l-8 8',
  trash: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9',
  copy: 'M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3',
  key: 'M8 3l5 5-5 5-5-5z',
  event: 'M4.5 2.5h7V10L8 13.5 4.5 10z',
  magnet: 'M3 2.5V8a5 5 0 0 0 10 0V2.5h-3V8a2 2 0 0 1-4 0V2.5zM3 5.5h3M10 5.5h3',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  rows: 'M2 4.5h12M2 11.5h12M5.5 2.5v4M10.5 9.5v4',
  curve: 'M2 13C9 13 7 3 14 3',
  move: 'M8 2v12M2 8h12M6.5 3.5L8 2l1.5 1.5M6.5 12.5L8 14l1.5-1.5M3.5 6.5L2 8l1.5 1.5M12.5 6.5L14 8l-1.5 1.5',
  rotate: 'M13 9a5 5 0 1 1-1.2-4.3L13 6M13 2.5V6H9.5',
  scale: 'M2.5 9.5h4v4h-4zM6.5 9.5l7-7M9.5 2.5h4v4',
  globe: 'M8 2a6 6 0 0 0 0 12A6 6 0 0 0 8 2C4.5 5 4.5 11 8 14c3.5-3 3.5-9 0-12M2 8h12',
  bone: 'M3 13l.5-4.5L13 3l-5.5 9.5zM3.5 8.5l4 4',
  chevron: 'M6 4l4 4-4 4',
  warning: 'M8 2.5l6 11H2zM8 7v3M8 11.8v.1',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
