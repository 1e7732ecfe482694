import type { VNode } from 'preact';
import { Button } from '../controls/button';
import { count, dismiss, notices, remark } from '../state/notices';
import { clip } from '../state/store';
import { mode } from '../state/view';

const HINTS = {
  keys: 'Double-click to add a key · Drag to select or move · Ctrl+wheel zooms · Alt+drag pans',
  curves:
    'Shift+drag keeps a key to one axis · Alt+drag breaks a tangent · Shift+drag weights it · The wheel zooms values',
};

export function Notices(): VNode {
  return (
    <div class="notices">
      {notices.value.map(({ topic, tone, text, details, actions = {} }) => (
        <div key={topic} class={`notice ${tone}`} role="alert">
          <div class="message">
            <p>{text}</p>
            {details && <pre>{details.join('\n')}</pre>}
          </div>
          <Button icon="close" label="Dismiss" run={() => dismiss(topic)} />
          <div class="actions">
            {Object.entries(actions).map(([name, run]) => (
              <Button key={name} text={name} run={() => (dismiss(topic), run())} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

export function StatusBar(): VNode {
  const { tracks } = clip.value;
  const keys = tracks.flatMap(({ curves }) => curves).reduce((sum, curve) => sum + curve.keys.length, 0);
  return (
    <footer class="status">
      <span role="status">{remark.value}</span>
      {!remark.value && <span class="hint">{HINTS[mode.value]}</span>}
      <span class="gap" />
      <span class="totals">
        {count(tracks.length, 'track')} · {count(keys, 'key')}
      </span>
    </footer>
  );
}
