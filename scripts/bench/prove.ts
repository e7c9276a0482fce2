// From Ctrl+Enter in the editor to the proof on the page, in Chromium, and the command's memory.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { writeEditLink, type Work } from '../../src/formats/work';
import { launchOptions, PAGE_OPTIONS } from '../chromium';
import { withSite } from '../site';
import { slowestVerdict } from './edit';
import type { Measurement } from './measurement';

const FOLDER = 'tests/support/karatsuba256';
const NAMES = ['karatsuba256.S', 'combine.S', 'schoolbook128.S', 'params.h'];

const WIDE: Work = {
  as: 'int256/mul',
  pointers: 'r=Z,a=X,b=Y',
  clobbers: 'all',
  scratch: 80,
  link: NAMES.slice(1, 3),
  files: NAMES.map((name) => ({ name, text: readFileSync(`${FOLDER}/${name}`, 'utf8') })),
};

function megabytesToProve(...words: string[]): number {
  const meter = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const command = [
    '--import',
    `data:text/javascript,${meter}`,
    'dist/cli/main.js',
    'prove',
    ...words,
  ];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${words[0]} is not proved`);
  return Number(stderr) / 1024;
}

export function measureProver(): Promise<Measurement[]> {
  return withSite(async (site) => {
    const browser = await chromium.launch(launchOptions());
    async function slowest(
      link: string,
      text: string,
      words: string,
      where?: string,
    ): Promise<number> {
      const page = await browser.newPage(PAGE_OPTIONS);
      return slowestVerdict(page, site + link, text, words, where).finally(() => page.close());
    }
    const start = '#/edit?v=1&start=int160/mul/karatsuba';
    const source = readFileSync('public/asm/int160/mul-karatsuba.S', 'utf8');
    const link = writeEditLink({ work: WIDE });
    const verdict = await slowest(start, source, 'Matches');
    const proof = await slowest(start, source, 'Proved right', '.verdict-pane');
    const wideProof = await slowest(link, WIDE.files[0].text, 'Proved right', '.verdict-pane');
    await browser.close();
    const megabytes = megabytesToProve(link, '--as', WIDE.as);
    return [
      { name: 'Edit to proof for int160/mul/karatsuba, ms', value: proof },
      { name: 'As a multiple of its edit to verdict', value: proof / verdict, atMost: 10 },
      {
        name: 'For a 256-bit Karatsuba, as a multiple of the same',
        value: wideProof / verdict,
        atMost: 40,
      },
      { name: "The command's memory for that proof, MB", value: megabytes, atMost: 500 },
    ];
  });
}
