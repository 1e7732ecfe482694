// Uses dist/ as it was last built.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { installPackage, PROJECT } from '../package/installed-package';

let app;
beforeAll(() => void (app = installPackage({ withPeers: true })));
afterAll(() => app?.remove());

test('React is not installed with the package', () => {
  const bare = installPackage();
  expect(existsSync(join(bare.folder, 'node_modules/react'))).toBe(false);
  bare.remove();
});

test('the entry is marked for the client', () => {
  expect(readFileSync(join(app.dist, 'react.js'), 'utf8')).toMatch(/^'use client';/);
});

test('a server renders what is open, with no warning and without starting the core', async () => {
  const source = readFileSync(join(PROJECT, 'test/use-cases/react-app.jsx'), 'utf8');
  const program = `${source}
    import { renderToString } from 'react-dom/server';
    import { coreMemoryBytes } from 'tweenlane';
    import { useScope } from 'tweenlane/react';
    const Card = () => void useScope(() => animate('p', { x: 1 }), { root: { current: null } });
    console.log(renderToString(<><Card /><App isModalOpen={false} openPanel={1} /></>), coreMemoryBytes());`;
  const { status, stdout, stderr } = app.run(
    'server.mjs',
    (await transform(program, { loader: 'jsx', jsx: 'automatic' })).code,
  );
  const panel = '<div class="panel" style="overflow:hidden"><div style="height:120px"></div></div>';
  expect({ status, stderr, stdout }).toEqual({
    status: 0,
    stderr: '',
    stdout: `<section></section><section>${panel}</section><section></section> 0\n`,
  });
});

test("the hooks fit React's types", () => {
  app.write(
    'modal.tsx',
    `import { useRef } from 'react';
    import { animate } from 'tweenlane/dom';
    import { usePresence, useScope } from 'tweenlane/react';
    export function Modal({ open }: { open: boolean }) {
      const root = useRef<HTMLDivElement>(null);
      const scope = useScope(({ root }) => animate('p', { x: root!.childElementCount }), { root, deps: [open] });
      const { isPresent, ref } = usePresence(open, { exit: (element) => animate(element, { opacity: 0 }) });
      const icon = usePresence<SVGSVGElement>(open, { enter: (svg) => svg.viewBox });
      useScope({ root: ref });
      // @ts-expect-error misspelt
      usePresence(open, { exit: (element) => animate(element, { opactiy: 0 }) });
      return <div ref={root} onClick={() => scope.pause()}>{isPresent && <p ref={ref} />}<svg ref={icon.ref} /></div>;
    }`,
  );
  const flags = '--noEmit --strict --skipLibCheck --module preserve --jsx react-jsx modal.tsx'.split(' ');
  const { stdout, status } = app.node(join(PROJECT, 'node_modules/typescript/bin/tsc'), ...flags);
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});
