import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { animate } from 'tweenlane/dom';
import { draggable } from 'tweenlane/drag';
import { captureLayout } from 'tweenlane/layout';
import { usePresence, useScope } from 'tweenlane/react';

export const useModal = (open) =>
  usePresence(open, {
    enter(backdrop) {
      animate(backdrop, {}, { from: { opacity: 0 } });
      animate('.dialog', {}, { from: { y: 30, scale: 0.9 }, ease: 'backOut' });
    },
    exit: (backdrop) => animate(backdrop, { opacity: 0 }, { duration: 200 }),
  });

export const useAccordion = (open) =>
  usePresence(open, {
    enter: (panel) =>
      animate(panel, {}, { from: { height: 0 }, ease: 'cubicOut' }),
    exit: (panel) => animate(panel, { height: 0 }, { ease: 'cubicOut' }),
  });

export function useReordering(list) {
  const scope = useScope({ root: list });
  return (change) => {
    const layout = scope.run(() => captureLayout('li'));
    flushSync(change);
    layout.animate({ duration: 450, stagger: 20, ease: 'cubicOut' });
  };
}

export function useSheet(stops) {
  const ref = useRef(null);
  useScope(() => draggable(ref.current, { axis: 'y', snap: stops }));
  return ref;
}
