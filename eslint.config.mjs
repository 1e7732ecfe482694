import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { folders } from './scripts/folders.mjs';

const folderOrder = folders.map((folder, index) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${[...folders.slice(index + 1), 'index$'].join('|')})(/|$)`,
            message: `src/${folder} imports only from the folders before it: ${folders.slice(0, index).join(', ')}.`,
          },
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['build', 'dist', 'src/core/generated'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**', 'assembly/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  ...folderOrder,
);
