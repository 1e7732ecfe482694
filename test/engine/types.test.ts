import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

test('props are typed from the target, so that a misspelt key or a wrong value does not compile', () => {
  const here = (path) => fileURLToPath(new URL(path, import.meta.url));
  const { config } = ts.readConfigFile(here('../../tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, here('../..'));
  const program = ts.createProgram([here('typed-usage.ts')], options);
  const errors = program.getSemanticDiagnostics(program.getSourceFile(here('typed-usage.ts')));
  expect(
    errors.map(
      ({ messageText, file, start }) =>
        `${file.text.slice(start, start + 40)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    ),
  ).toEqual([]);
});
