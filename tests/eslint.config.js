// Patterns are relative to the repository's root, where `cargo xtask test` runs ESLint.

import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import globals from 'globals';

const WORKERS = ['**/*-worker.js'];

export default [
  { ignores: ['target/', 'dist/', 'www/pkg/', 'package/build/', 'examples/mini/{pkg,target}/'] },
  js.configs.recommended,
  stylistic.configs.customize({ semi: true, arrowParens: true, braceStyle: '1tbs', jsx: false }),
  {
    rules: {
      'eqeqeq': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      '@stylistic/max-len': ['error', { code: 100, ignoreUrls: true }],
    },
  },
  {
    files: ['www/**/*.js', 'examples/mini/*.js'],
    ignores: WORKERS,
    languageOptions: { globals: globals.browser },
  },
  { files: ['package/**/*.{js,mjs}'], languageOptions: { globals: globals.nodeBuiltin } },
  { files: WORKERS, languageOptions: { globals: globals.serviceworker } },
  {
    // Tests run in Node, and hand some of their functions to the page.
    files: ['tests/**/*.js'],
    languageOptions: {
      globals: { ...globals.node, ...globals.browser, snake: 'readonly', spy: 'readonly' },
    },
  },
];
