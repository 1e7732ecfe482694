import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { clamp } from '../model/numbers';

/** Shares the height between the preview and the sheet. */
export function Splitter(): VNode {
  const share = useSignal(48);
  function resize(percent: number): void {
    share.value = clamp(percent, 20, 75);
    document.body.style.setProperty('--sheet-height', `${share.value}vh`);
  }
  return (
    <div
      class="splitter"
      role="separator"
      aria-label="Height of the sheet"
      aria-valuenow={Math.round(share.value)}
      tabIndex={0}
      onKeyDown={({ key }) => resize(share.value + ({ ArrowUp: 4, ArrowDown: -4 }[key] ?? 0))}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientY }) => {
        const { bottom } = currentTarget.parentElement!.getBoundingClientRect();
        if (currentTarget.hasPointerCapture(pointerId)) resize((100 * (bottom - clientY)) / innerHeight);
      }}
    />
  );
}
