// The Arduino library: the explorer's routines behind an interface that takes bytes as they travel.
import type { ExportedFile } from '../../../machine/export';
import { flatten, loadSources, type ReadSource } from '../../../toolchain/includes';
import { libraryGuards } from './guards';
import { CHIP_FACTS, SECTIONS } from './preamble';

const NAME = 'Carrylab';
const SENTENCE = 'X25519, Ed25519, P-256 and SHA-2 for AVR boards, in fast assembly.';
const PARAGRAPH =
  'Key agreement and signatures that fit an Uno, in constant time. Keys and signatures are as OpenSSL has them.';
const AUTHOR = 'The Carrylab authors';
const EXAMPLES = ['AgreeOnAKey', 'SignAReading', 'VerifyACommand'];
const ENTRIES = [
  ...['small', 'fast'].flatMap((variant) => [`${variant}/curve25519.S`, `${variant}/p256.S`]),
  'hashes.S',
  'der.S',
].map((path) => `arduino/${path}`);

const namesIn = (header: string, pattern: RegExp): string[] => [...new Set(header.match(pattern))];

/** Both variants are assembled, and the linker keeps what is called. The plain names are one of them. */
function defaultNames(header: string): string {
  const aliases = (variant: string): string =>
    namesIn(header, /(?<=CARRYLAB_CHOSEN\()carrylab_\w+/g)
      .map((name) => `.global ${name}\n.set ${name}, ${name}_${variant}\n`)
      .join('');
  return `; This comes last, because <avr/io.h> defines names that the code above uses for other things.
#include "carrylab-chips.h"

; All of the fast variant takes more than 128 KB.
#if FLASHEND > 0x1FFFF
${aliases('fast')}#else
${aliases('small')}#endif

; The linker refuses a program that outgrows this. Not every start-up file tells it the size.
.weak __TEXT_REGION_LENGTH__
.set __TEXT_REGION_LENGTH__, FLASHEND + 1
`;
}

function keywords(header: string): string {
  const kinds = {
    KEYWORD1: namesIn(header, /\bcarrylab_\w+_context\b/g),
    KEYWORD2: namesIn(header, /\bcarrylab_\w+(?=\()/g),
    LITERAL1: ['CARRYLAB_FAST', 'CARRYLAB_SMALL'],
  };
  return Object.entries(kinds)
    .flatMap(([kind, names]) => names.map((name) => `${name}\t${kind}\n`))
    .join('');
}

function properties(version: string): string {
  const fields = {
    name: NAME,
    version,
    author: AUTHOR,
    maintainer: AUTHOR,
    sentence: SENTENCE,
    paragraph: PARAGRAPH,
    category: 'Data Processing',
    // The specification requires the key, and the project has no address.
    url: '',
    architectures: 'avr',
    includes: `${NAME}.h`,
  };
  return Object.entries(fields)
    .map(([key, value]) => `${key}=${value}\n`)
    .join('');
}

function platformIoManifest(version: string): string {
  const manifest = {
    name: NAME,
    version,
    description: `${SENTENCE} ${PARAGRAPH}`,
    keywords: 'cryptography, x25519, ed25519, p-256, ecdsa, ecdh, sha-256, sha-512',
    authors: [{ name: AUTHOR }],
    license: 'MIT',
    frameworks: '*',
    platforms: 'atmelavr',
    headers: `${NAME}.h`,
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** Each name begins with the library's folder. */
export async function arduinoLibrary(read: ReadSource, version: string): Promise<ExportedFile[]> {
  const copy = async (name: string, lineComment?: string): Promise<ExportedFile> => ({
    name,
    text: await read(`arduino/library/${name}`),
    lineComment,
  });
  const [sources, header, ...others] = await Promise.all([
    loadSources(ENTRIES, read),
    copy(`src/${NAME}.h`, '//'),
    ...EXAMPLES.map((example) => copy(`examples/${example}/${example}.ino`, '//')),
    copy('README.md'),
    copy('LICENSE.txt'),
  ]);
  const assembly = [
    `; All of the library's code. ${NAME}.h describes it.\n`,
    CHIP_FACTS,
    SECTIONS + flatten(ENTRIES, sources) + defaultNames(header.text),
  ];
  const files: ExportedFile[] = [
    { name: 'library.properties', text: properties(version) },
    { name: 'library.json', text: platformIoManifest(version) },
    { name: 'keywords.txt', text: keywords(header.text) },
    header,
    {
      name: 'src/carrylab-chips.h',
      text: `// Stops the build for a chip that the library cannot serve.\n${libraryGuards()}`,
      lineComment: '//',
    },
    { name: 'src/carrylab.S', text: assembly.join('\n'), lineComment: ';' },
    ...others,
  ];
  return files.map((file) => ({ ...file, name: `${NAME}/${file.name}` }));
}
