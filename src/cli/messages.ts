import { getSystemErrorMap } from 'node:util';

const CLEAR_LINE = '\r\x1b[K';
let isProgressShown = false;

/** A name from a file must not be able to send commands to the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

export function clearProgress(): void {
  if (isProgressShown) process.stderr.write(CLEAR_LINE);
  isProgressShown = false;
}

/** Writes a line to standard error. */
export function say(message: string): void {
  clearProgress();
  process.stderr.write(`tweenlane: ${printable(message)}\n`);
}

/** Shows a fraction once work has taken a second: in place on a terminal, and as occasional lines in a log. */
export function progress(label: string): (fraction: number) => void {
  const { isTTY } = process.stderr;
  let due = performance.now() + 1000;
  return (fraction) => {
    if (performance.now() < due) return;
    due = performance.now() + (isTTY ? 100 : 5000);
    const line = `${label} ${Math.floor(fraction * 100)}%`;
    if (!isTTY) return say(line);
    process.stderr.write(CLEAR_LINE + line);
    isProgressShown = true;
  };
}

/** The cause of a failed file operation, without the call and the path that Node adds. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
