import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { inlineConstants } from '../../scripts/inline-constants.mjs';
import { internalNames } from '../../scripts/internal-names.mjs';

const HOST_TYPES = 'interface Outside { weight: number } declare class Base { weight: number }';

function programOf(sources: Record<string, string>) {
  const options = { noLib: true, types: [], strict: true, target: ts.ScriptTarget.ES2022 };
  const host = {
    ...ts.createCompilerHost(options),
    fileExists: (name) => name in sources,
    getSourceFile: (name) => ts.createSourceFile(name, sources[name], options.target),
  };
  return ts.createProgram(Object.keys(sources), options, host);
}

describe('a name is shortened', () => {
  function namesWith(source: string, publicNames: string[] = []) {
    const own = 'class Own { weight = 1; height = 2; area() { return this.weight * this.height * this.height; } }';
    const program = programOf({ '/host.d.ts': HOST_TYPES, '/own.ts': `${own}\n${source}` });
    return internalNames(program.getTypeChecker(), [program.getSourceFile('/own.ts')], publicNames);
  }

  test.each([
    ['it is only used on our classes', 'const { weight } = new Own();'],
    ['an interface of ours has it', 'interface Heavy { weight: number } class B implements Heavy { weight = 1 }'],
  ])('if %s', (_when, source) => {
    expect(namesWith(source).sort()).toEqual(['height', 'weight']);
  });

  test('unless it is public', () => {
    expect(namesWith('', ['weight'])).toEqual(['height']);
  });

  test.each([
    ['it is in a string', `const has = 'weight' in new Own();`],
    ['a key that is put together names it', 'declare const key: `wei${"ght"}`; new Own()[key];'],
    ['it is read from an unknown value', 'declare const data: any; data.weight;'],
    ['it is read from a record', 'declare const data: { [key: string]: number }; data.weight;'],
    ['it is read from a foreign object', 'declare const data: Outside; data.weight;'],
    ['it is read from one that may be foreign', 'declare const data: Own | Outside; data.weight;'],
    ['it is destructured from one', 'declare const data: Outside; const { weight: w } = data;'],
    ['it is written for one', 'const data: Outside = { weight: 1 };'],
    ['it is written into a plain object', 'const weight = 1; const data = { weight };'],
    ['an interface that no class implements has it', 'interface Json { weight: number }'],
    ['a foreign base class has it', 'class B extends Base { weight = 2 }'],
    [
      'something is cast to an interface that has it',
      'interface Heavy { weight: number } class B implements Heavy { weight = 1 } ({} as Heavy).weight;',
    ],
  ])('unless %s', (_when, source) => {
    expect(namesWith(source)).toEqual(['height']);
  });

  test('unless the language calls it, or a drop-in has it from its original', () => {
    const source = 'class B { _kept = 1; toJSON() { return this._kept; } } new B().toJSON();';
    expect(namesWith(source).sort()).toEqual(['height', 'weight']);
  });
});

test('whole constants are inlined across files, and nothing else is', () => {
  const program = programOf({
    '/flags.ts': 'export const A = 1 << 2, B = (A | 1) * 2, HALF = 0.5, LOW = 0 - 1, LATE = f() | 1; export let V = 1;',
    '/use.ts': `import { A, B, HALF, LOW, LATE, V } from './flags';
      use(A, B, HALF, LOW, LATE, V, { A, key: A }, other.A, (A) => A);`,
  });
  let code = '';
  const before = [inlineConstants(program.getTypeChecker())];
  program.emit(program.getSourceFile('/use.ts'), (_path, text) => (code = text), undefined, false, { before });
  expect(code).toContain('use(4, 10, HALF, LOW, LATE, V, { A, key: 4 }, other.A, (A) => A);');
});
