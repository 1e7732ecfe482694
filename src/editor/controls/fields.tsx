import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp, readNumber, showNumber, type NumberRule } from '../model/numbers';
import { attempt } from '../state/notices';

interface FieldProps<T> {
  label: string;
  /** Undefined where the chosen things differ. */
  value: T | undefined;
  /** What it throws is shown under the field. */
  set(value: T): void;
  /** Shown in place of the label. */
  short?: string;
  unit?: string;
  color?: string;
  placeholder?: string;
  /** Whether typing what is already shown counts too. */
  takesSame?: boolean;
}

/** Takes its text on Enter or on leaving. Text that wasn't touched is never taken, so rounding changes nothing. */
export function TextField({
  label,
  value,
  set,
  short,
  unit,
  color,
  placeholder,
  takesSame,
}: FieldProps<string>): VNode {
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const pending = useRef<string | undefined>(undefined);
  const type = (text: string | undefined): void => {
    setTyped((pending.current = text));
    setProblem('');
  };
  useLayoutEffect(() => void (problem && type(undefined)), [value]);

  function take(): boolean {
    try {
      if (pending.current !== undefined && (takesSame || pending.current !== value)) set(pending.current);
      type(undefined);
      return true;
    } catch (error) {
      setProblem((error as Error).message);
      return false;
    }
  }

  function onKeyDown({ key, isComposing }: KeyboardEvent): void {
    if (key === 'Escape') type(undefined);
    if (!isComposing && (key === 'Escape' || (key === 'Enter' && take()))) input.current!.blur();
  }

  return (
    <label class="field">
      <span class="name" style={{ color }}>
        {short ?? label}
      </span>
      <span class="box">
        <input
          ref={input}
          aria-label={label}
          aria-invalid={!!problem}
          value={typed ?? value ?? ''}
          placeholder={value === undefined ? 'mixed' : placeholder}
          spellcheck={false}
          autocomplete="off"
          data-settled={`${typed === undefined}`}
          onInput={(event) => type(event.currentTarget.value)}
          onFocus={(event) => event.currentTarget.select()}
          onBlur={take}
          onKeyDown={onKeyDown}
        />
        {unit && <span class="unit">{unit}</span>}
      </span>
      {problem && (
        <span class="problem" role="alert">
          {problem}
        </span>
      )}
    </label>
  );
}

export function NumberField({ value, set, rule, ...rest }: FieldProps<number> & { rule?: NumberRule }): VNode {
  const text = value === undefined ? value : showNumber(value);
  return <TextField {...rest} takesSame value={text} set={(typed) => set(readNumber(typed, rule))} />;
}

interface ChoiceProps<T extends string> extends Pick<FieldProps<T>, 'label' | 'value' | 'set'> {
  options: readonly (T | readonly [value: T, text: string])[];
}

export function Choice<T extends string>({ label, value, set, options }: ChoiceProps<T>): VNode {
  const isByPointer = useRef(false);
  function onChange({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    void attempt(() => set(currentTarget.value as T));
    // A list that kept the focus would take the next shortcut for a choice.
    if (isByPointer.current) currentTarget.blur();
  }
  return (
    <label class="field">
      <span class="name">{label}</span>
      <select
        aria-label={label}
        value={value ?? ''}
        onChange={onChange}
        onPointerDown={() => (isByPointer.current = true)}
        onBlur={() => (isByPointer.current = false)}
      >
        {value === undefined && (
          <option value="" disabled>
            mixed
          </option>
        )}
        {options.map((option) => {
          const [name, text] = typeof option === 'string' ? [option, option] : option;
          return (
            <option key={name} value={name}>
              {text}
            </option>
          );
        })}
      </select>
    </label>
  );
}

export function Check({ label, value, set }: Pick<FieldProps<boolean>, 'label' | 'value' | 'set'>): VNode {
  return (
    <label class="field">
      <span class="name">{label}</span>
      <input
        type="checkbox"
        checked={value}
        indeterminate={value === undefined}
        onChange={() => attempt(() => set(!value))}
      />
    </label>
  );
}

/** `value` is red, green and blue, from 0 to 1. */
export function ColorField({ label, value = [], set }: Pick<FieldProps<number[]>, 'label' | 'value' | 'set'>): VNode {
  const hex = value.map((channel) =>
    Math.round(clamp(channel, 0, 1) * 255)
      .toString(16)
      .padStart(2, '0'),
  );
  const read = (text: string): number[] => text.match(/\w\w/g)!.map((pair) => +(parseInt(pair, 16) / 255).toFixed(4));
  return (
    <label class="field">
      <span class="name">{label}</span>
      <input
        type="color"
        value={`#${hex.join('')}`}
        onChange={({ currentTarget }) => attempt(() => set(read(currentTarget.value)))}
      />
    </label>
  );
}

/** The value that all have, if they have the same. */
export function common<T>(values: readonly T[]): T | undefined {
  return values.every((value) => value === values[0]) ? values[0] : undefined;
}
