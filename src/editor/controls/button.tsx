import type { VNode } from 'preact';
import { attempt } from '../state/notices';
import { Icon, type IconName } from './icon';

interface ButtonProps {
  run(): unknown;
  icon?: IconName;
  text?: string;
  /** Its name, where the text is missing or too short. */
  label?: string;
  keys?: string;
  pressed?: boolean;
  disabled?: boolean;
  primary?: boolean;
}

export function Button({ run, icon, text, label = text, keys, pressed, disabled, primary }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      title={keys ? `${label} (${keys})` : label}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => attempt(run)}
    >
      {icon && <Icon name={icon} />}
      {text && <span>{text}</span>}
    </button>
  );
}
