#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { UsageError, type Command } from './command';
import { say } from './messages';

/** Each command is loaded only when it is run. */
const COMMANDS: Record<string, { summary: string; load: () => Promise<Command> }> = {
  bake: { summary: "Write a clip's value at every frame, as CSV or JSON", load: () => import('./bake') },
  convert: {
    summary: 'Save the animations of a glTF or Unity file as clips, or clips as a .glb',
    load: () => import('./convert'),
  },
  edit: { summary: 'Open the keyframe editor in a browser', load: () => import('./edit') },
};

const HELP = `Usage: tweenlane COMMAND [OPTIONS]

${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(15)}${summary}`)
  .join('\n')}

  -h, --help     Show this, or after a command its options
  -v, --version  Show the version

Exit codes: 0 done, 1 a file could not be read or written, 2 wrong usage.`;

async function main([name, ...args]: string[]): Promise<void> {
  if (name === undefined) throw new UsageError(`a command is needed: ${Object.keys(COMMANDS).join(', ')}`);
  if (name === 'help' && args.length) return main([args[0], '--help']);
  if (['-h', '--help', 'help'].includes(name)) return console.log(HELP);
  if (['-v', '--version'].includes(name)) {
    return console.log(JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version);
  }
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new UsageError(`there is no command "${name}"; expected one of ${Object.keys(COMMANDS).join(', ')}`);
  }
  const command = await COMMANDS[name].load();
  return args.includes('-h') || args.includes('--help') ? console.log(command.help) : command.run(args);
}

// With nobody left to read the messages, the work still counts.
process.stderr.on('error', () => {});

main(process.argv.slice(2)).catch((error: Error) => {
  const isUsage = error instanceof UsageError;
  const [name] = process.argv.slice(2);
  say(error.message);
  if (isUsage) say(`see "tweenlane ${Object.hasOwn(COMMANDS, name) ? `${name} ` : ''}--help"`);
  process.exitCode = isUsage ? 2 : 1;
});
