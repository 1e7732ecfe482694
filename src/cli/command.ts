import { parseArgs, type ParseArgsConfig } from 'node:util';

/** What a command's module exports. */
export interface Command {
  help: string;
  /** Takes the arguments after the command's name. What it throws is shown to the user. */
  run(args: string[]): Promise<void>;
}

/** The command line itself is wrong: exit code 2. */
export class UsageError extends Error {}

type Options = NonNullable<ParseArgsConfig['options']>;
type Values<T extends Options> = ReturnType<typeof parseArgs<{ options: T }>>['values'];

/** A command's options, and the one file that it may name. */
export function readArguments<const T extends Options>(
  args: string[],
  options: T,
): { file?: string; values: Values<T> } {
  try {
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length > 1) throw new Error(`expected one FILE, but got ${positionals.join(', ')}`);
    return { file: positionals[0], values: values as Values<T> };
  } catch (cause) {
    throw new UsageError((cause as Error).message.replaceAll('\n', ' '), { cause });
  }
}

export function readChoice<const T extends string>(value: string, option: string, choices: readonly T[]): T {
  const choice = choices.find((choice) => choice === value.toLowerCase());
  if (choice === undefined) throw new UsageError(`${option} is "${value}"; expected one of ${choices.join(', ')}`);
  return choice;
}

export const readMirror = (value = 'z'): 'z' | 'x' | 'none' => readChoice(value, '--mirror', ['z', 'x', 'none']);
