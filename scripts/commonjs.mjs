// `require` and `import` reach the same code and the same declarations, so there is one engine and one `Tween` type.
// The code is ES modules, which Node can require. The declarations are CommonJS, which TypeScript lets both import.

const moduleTypes = (name, hasDefault) =>
  `export * from './${name}.cjs';\n` +
  (hasDefault
    ? `import entry = require('./${name}.cjs');\ndeclare const value: typeof entry.default;\nexport default value;\n`
    : '');

// TypeScript looks for a default export on `exports` itself.
const requireEntry = (name, hasDefault) =>
  hasDefault
    ? `const entry = require('./${name}.js');\nObject.assign(exports, entry);\n` +
      `exports.__esModule = true;\nexports.default = entry.default;\n`
    : `module.exports = require('./${name}.js');\n`;

/** A Rollup plugin for the declarations: beside each entry's NAME.d.cts, it writes NAME.d.ts and NAME.cjs. */
export const commonjsEntries = {
  name: 'commonjs-entries',
  generateBundle(_options, bundle) {
    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    for (const { name, exports } of Object.values(bundle).filter(({ isEntry }) => isEntry)) {
      const hasDefault = exports.includes('default');
      emit(`${name}.d.ts`, moduleTypes(name, hasDefault));
      emit(`${name}.cjs`, requireEntry(name, hasDefault));
    }
  },
};

/** A Rollup plugin that writes the same three files for a script, which exports nothing. */
export const commonjsScript = (name) => ({
  name: 'commonjs-script',
  generateBundle() {
    const files = { 'd.ts': 'export {};\n', 'd.cts': 'export {};\n', cjs: `require('./${name}.js');\n` };
    for (const [extension, source] of Object.entries(files))
      this.emitFile({ type: 'asset', fileName: `${name}.${extension}`, source });
  },
});
