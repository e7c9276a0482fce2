// Who may import what. ESLint's own no-restricted-imports sees neither import() nor where a
// relative path leads.
import { dirname, join, relative, sep } from 'node:path';
import { FAMILIES, ROOT, TARGETS } from './folders.js';

/** Top to bottom, as in docs/architecture.md. A folder imports only from the rows below its own. */
const LAYERS = [
  ['src/ui'],
  ['src/cli', 'workers'],
  ['src/lab'],
  ['src/analysis'],
  ['src/catalog'],
  ['src/targets'],
  ['src/machine'],
  ['src/toolchain'],
  ['src/formats'],
  ['src/math'],
];

/** The benchmark times our simulator against the bare library. */
const BENCHMARK = 'scripts/bench';
const AVR8JS_USERS = ['src/targets/avr/simulator', BENCHMARK];
/** Synthesis writes the netlists that one target reads. */
const TARGET_USERS = ['src/targets', 'scripts/synthesis', BENCHMARK];
/** A lesson is about one family, and a generator writes one family's tables. */
const FAMILY_USERS = ['src/catalog', 'src/ui/learn', 'scripts/generate'];

const folderOf = (path, folders) => folders.find((folder) => `${path}/`.startsWith(`${folder}/`));
const rowOf = (path) => LAYERS.findIndex((folders) => folderOf(path, folders));
const fromRoot = (path) => relative(ROOT, path).replaceAll(sep, '/');

/** Both are paths from the root, but for a package, which keeps its name. */
function violation(importer, imported) {
  if (folderOf(imported, ['avr8js']) && !folderOf(importer, AVR8JS_USERS)) return 'avr8js';
  const [from, to] = [rowOf(importer), rowOf(imported)];
  const sameFolder = folderOf(importer, LAYERS.flat()) === folderOf(imported, LAYERS.flat());
  if (to >= 0 && to <= from && !sameFolder) return 'layers';
  if (folderOf(imported, TARGETS) && !folderOf(importer, TARGET_USERS)) return 'target';
  if (folderOf(imported, FAMILIES) && !folderOf(importer, FAMILY_USERS)) return 'family';
  return undefined;
}

export const imports = {
  meta: {
    type: 'problem',
    messages: {
      layers: 'Imports point down the layers of docs/architecture.md.',
      avr8js: 'Only src/targets/avr/simulator uses avr8js.',
      target: "This is inside a target's folder. Reach it through src/targets/index.ts.",
      family: "This is inside a family's folder. Reach it through the family's manifest.",
    },
  },
  create({ filename, report }) {
    function check({ source }) {
      if (typeof source?.value !== 'string') return;
      const { value } = source;
      const imported = value.startsWith('.') ? fromRoot(join(dirname(filename), value)) : value;
      const messageId = violation(fromRoot(filename), imported);
      if (messageId) report({ node: source, messageId });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
