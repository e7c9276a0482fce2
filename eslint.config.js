import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';

// Top to bottom, as in docs/architecture.md. A folder imports only from the rows below its own.
const LAYERS = [
  ['src/ui'],
  ['src/cli', 'workers'],
  ['src/lab'],
  ['src/analysis'],
  ['src/catalog'],
  ['src/machine'],
  ['src/toolchain'],
  ['src/formats'],
  ['src/math'],
];

function layerRules(folder, row) {
  const above = LAYERS.slice(0, row + 1)
    .flat()
    .filter((other) => other !== folder)
    .map((other) => other.replace('src/', ''));
  const patterns = [
    {
      regex: `^(\\.\\./)+(src/)?(${above.join('|')})(/|$)`,
      message: 'Imports point down the layers.',
    },
    ...(folder === 'src/machine'
      ? []
      : [{ regex: '^avr8js', message: 'Only src/machine uses avr8js.' }]),
  ];
  return { files: [`${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['src/**', 'workers/**', 'scripts/**'].map((folder) => `${folder}/*.{ts,tsx}`),
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: ['tsconfig.{core,web,node}.json'] } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { files: ['src/ui/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  LAYERS.flatMap((folders, row) => folders.map((folder) => layerRules(folder, row))).map(
    (config) => ({
      ...config,
      files: config.files.map((folder) => `${folder}/*.{ts,tsx}`),
    }),
  ),
);
