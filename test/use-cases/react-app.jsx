import { StrictMode } from 'react';
import { animate } from 'tweenlane/dom';
import { usePresence } from 'tweenlane/react';

function Modal({ open, children }) {
  const { isPresent, ref } = usePresence(open, {
    enter(backdrop) {
      animate(backdrop, { opacity: 1 }, { from: { opacity: 0 } });
      animate('.dialog', { y: 0, scale: 1 }, { from: { y: 40, scale: 0.9 }, ease: 'backOut' });
    },
    exit(backdrop) {
      animate(backdrop, { opacity: 0 }, { duration: 200 });
      animate('.dialog', { x: 60, y: 20 }, { duration: 200, ease: 'quadIn' });
    },
  });
  return (
    isPresent && (
      <div ref={ref} className="backdrop">
        <div className="dialog">{children}</div>
      </div>
    )
  );
}

function Panel({ open, children }) {
  const { isPresent, ref } = usePresence(open, {
    enter: (panel) => animate(panel, {}, { from: { height: 0 } }),
    exit: (panel) => animate(panel, { height: 0 }),
  });
  return (
    isPresent && (
      <div ref={ref} className="panel" style={{ overflow: 'hidden' }}>
        {children}
      </div>
    )
  );
}

export const PANEL_HEIGHTS = [60, 120, 90];

export function App({ isModalOpen, openPanel }) {
  return (
    <StrictMode>
      <Modal open={isModalOpen}>Saved</Modal>
      {PANEL_HEIGHTS.map((height, i) => (
        <section key={i}>
          <Panel open={i === openPanel}>
            <div style={{ height }} />
          </Panel>
        </section>
      ))}
    </StrictMode>
  );
}
