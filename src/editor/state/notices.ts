import { signal } from '@preact/signals';

/** A message that stays until it is dismissed, or until another on its topic comes. */
export interface Notice {
  topic: string;
  tone: 'error' | 'warning' | 'info';
  text: string;
  details?: string[];
  actions?: Record<string, () => unknown>;
}

export const notices = signal<readonly Notice[]>([]);
/** A remark in the status bar, which soon goes. */
export const remark = signal('');
let remarkTimer: ReturnType<typeof setTimeout> | undefined;

export function dismiss(topic: string): void {
  const others = notices.peek().filter((notice) => notice.topic !== topic);
  if (others.length < notices.peek().length) notices.value = others;
}

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ topic }) => topic !== notice.topic), notice];
}

export function say(text: string): void {
  remark.value = text;
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => (remark.value = ''), 8000);
}

/** Does something for the user, who is told if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify({ topic: 'error', tone: 'error', text: (error as Error).message });
  }
}

export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;
