// Patterns are relative to the repository's root, where `cargo xtask test` runs ESLint.

import css from '@eslint/css';
import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import globals from 'globals';

const SCRIPTS = ['**/*.{js,mjs}'];
const STYLE = { semi: true, arrowParens: true, braceStyle: '1tbs', jsx: false };
const WORKERS = ['**/*-worker.js'];

export default [
  { ignores: ['target/', 'dist/', 'www/pkg/', 'package/build/', 'examples/mini/{pkg,target}/'] },
  {
    ...css.configs.recommended,
    files: ['www/**/*.css'],
    language: 'css/css',
    rules: {
      ...css.configs.recommended.rules,
      // The module sets the custom properties.
      'css/no-invalid-properties': ['error', { allowUnknownVariables: true }],
      // esbuild is told the oldest browsers, and the rest only adds polish where it is known.
      'css/use-baseline': 'off',
    },
  },
  { ...js.configs.recommended, files: SCRIPTS },
  { ...stylistic.configs.customize(STYLE), files: SCRIPTS },
  {
    files: SCRIPTS,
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
