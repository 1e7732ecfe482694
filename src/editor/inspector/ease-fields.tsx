import type { VNode } from 'preact';
import { isDiscrete } from '../../clips/clip-data';
import { namedEases } from '../../ease/named-eases';
import { parse } from '../../ease/parse';
import { Choice, common, TextField } from '../controls/fields';
import { setEase } from '../model/key-edits';
import { editChosen } from '../state/chosen';
import { attempt } from '../state/notices';
import { chosenKeys } from '../state/store';

const FAVOURITES = ['linear', 'cubicIn', 'cubicOut', 'cubicInOut', 'backOut', 'bounceOut', 'step-end'];
const NAMES = [...Object.keys(namedEases), 'step-end'];

function pointsOf(name: string): string {
  const ease = parse(name);
  return Array.from({ length: 41 }, (_, i) => `${4 + i * 0.55},${(25 - ease(i / 40) * 19).toFixed(2)}`).join(' ');
}

function choose(text: string): void {
  const ease = text.trim() || 'linear';
  try {
    parse(ease);
  } catch (cause) {
    throw new Error(`That is no ease: ${(cause as Error).message.replace('Ease.parse(): ', '')}`, { cause });
  }
  editChosen('Set ease', (clip, chosen) => setEase(clip, chosen, ease === 'linear' ? null : ease));
}

/** The ease from each chosen key to the next. */
export function EaseFields(): VNode | null {
  const easable = chosenKeys.value.filter(
    ({ curve, track }) => curve.interpolation !== 'cubic' && !isDiscrete(track.type),
  );
  if (!easable.length) return null;
  const ease = common(
    easable.map(({ key, curve }) => (curve.interpolation === 'step' ? 'step-end' : (key.ease ?? 'linear'))),
  );
  const isCustom = ease !== undefined && !NAMES.includes(ease);
  return (
    <>
      <h3>Ease to the next key</h3>
      <div class="eases">
        {FAVOURITES.map((name) => (
          <button
            key={name}
            title={name}
            aria-label={name}
            aria-pressed={name === ease}
            onClick={() => attempt(() => choose(name))}
          >
            <svg viewBox="0 0 30 30" aria-hidden="true">
              <polyline points={pointsOf(name)} />
            </svg>
          </button>
        ))}
      </div>
      <Choice label="Ease" value={ease} set={choose} options={isCustom ? [[ease, 'custom'], ...NAMES] : NAMES} />
      <TextField
        label="CSS easing"
        short="or CSS"
        placeholder="cubic-bezier(.2, 0, 0, 1)"
        value={isCustom ? ease : ''}
        set={choose}
      />
    </>
  );
}
