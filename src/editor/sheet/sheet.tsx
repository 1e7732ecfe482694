import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../controls/button';
import { activePlaces, clip } from '../state/store';
import { dialog, mode, playhead, timeSpan, valueSpan } from '../state/view';
import { frame, sheetSize } from './frame';
import { listenOn } from './input';
import { paint } from './paint';

function Playhead(): VNode {
  return <div class="playhead" style={{ transform: `translateX(${Math.round(frame.value.xOf(playhead.value))}px)` }} />;
}

function Overlay(): VNode | null {
  if (!clip.value.tracks.length) {
    return (
      <div class="empty">
        <strong>This clip has no tracks yet</strong>
        <span>Add one, or drop a clip, a glTF or a Unity .anim here.</span>
        <Button icon="plus" text="Add a track" primary run={() => (dialog.value = 'track')} />
      </div>
    );
  }
  if (mode.value === 'keys' || activePlaces.value.length) return null;
  return <div class="empty">Choose a track to see its curves.</div>;
}

export function Sheet(): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current!;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      sheetSize.value = { width: contentRect.width || 1, height: contentRect.height || 1 };
    });
    observer.observe(canvas);
    const stops = [
      listenOn(canvas),
      effect(() => paint(canvas)),
      // What the canvas shows, for tools that drive the page.
      effect(() => void Object.assign(canvas.dataset, { times: timeSpan.value, values: valueSpan.value })),
      () => observer.disconnect(),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);
  return (
    <div class="sheet">
      <canvas ref={ref} tabIndex={0} role="application" aria-label="Keys. Press ? for the keyboard shortcuts." />
      <Playhead />
      <Overlay />
    </div>
  );
}
