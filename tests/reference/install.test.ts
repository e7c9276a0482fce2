// Installs the last commit, so that neither uncommitted work nor an old dist/ can hide a fault.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { CATALOG } from '../../src/catalog';
import { routinesFor } from '../../src/catalog/search/wishes';
import { onTarget } from '../../src/catalog/types';
import { TARGETS } from '../../src/targets';
import { tool } from '../support/referees';
import { scratchFolder } from '../support/scratch';

const INSTALL_TIMEOUT = 600_000;
const QUIET = ['--no-audit', '--no-fund', '--prefer-offline'];

const clone = scratchFolder();
beforeAll(() => {
  tool('git', ['clone', '--quiet', fileURLToPath(new URL('../../', import.meta.url)), clone]);
});

function pack(): string {
  const folder = scratchFolder();
  tool('npm', ['ci', '--include=dev', '--ignore-scripts', ...QUIET], clone);
  const printed = tool('npm', ['pack', '--pack-destination', folder], clone);
  return join(folder, printed.trim().split('\n').at(-1)!);
}

describe.each([
  ['npm pack', pack],
  ['a git URL', () => `git+${pathToFileURL(clone)}`],
])('installed from %s', (_, packageSpec) => {
  const project = scratchFolder();
  const bin = join(project, 'node_modules', '.bin', 'carrylab');

  beforeAll(() => {
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    tool('npm', ['install', ...QUIET, packageSpec()], project);
  }, INSTALL_TIMEOUT);

  it.each(TARGETS)('runs a routine on $id', (target) => {
    const { id } = routinesFor(CATALOG, { chip: target, aim: 'multiply' })[0];
    expect(tool(bin, ['run', onTarget(id, target.id)], project)).toMatch(/verdict +matches BigInt/);
  });

  it('proves a routine', () => {
    const printed = tool(bin, ['prove', 'secp160r1/fmul/fast', '--json'], project);
    expect(printed).toMatch(/"verdict": "proved"/);
  });

  it('exports the Arduino library', () => {
    tool(bin, ['export', '--arduino', '--out', 'libraries'], project);
    const read = (name: string) => readFileSync(join(project, 'libraries/Carrylab', name), 'utf8');
    expect(read('library.properties')).toContain('name=Carrylab');
    expect(read('src/Carrylab.h')).toContain('carrylab_ed25519_sign');
  });

  it('reproduces on one thread what it measured on two', () => {
    const json = (...words: string[]) => JSON.parse(tool(bin, [...words, '--json'], project));
    const ids = ['secp160r1/fadd/paper', 'secp160r1/fmul/fast'];
    const { link, results } = json('bench', ...ids, '--samples', '600', '--workers', '2');
    expect(results).toMatchObject(ids.map((id) => ({ id, verified: true })));
    expect(json('reproduce', link, '--workers', '1')).toMatchObject({ reproduced: true, results });
  });

  it('ends its busy threads when it refuses a comparison', () => {
    const ids = ['secp160r1/pmul/fast', 'secp160r1/pmul/paper', 'secp160r1/pmul/window4'];
    expect(() => tool(bin, ['bench', ...ids, '--samples=100000', '--workers=3'], project)).toThrow(
      expect.objectContaining({ status: 2, stderr: expect.stringMatching(/^error: .*limit.*\n$/) }),
    );
  });

  it('exits with 2 for bad input', () => {
    expect(() => tool(bin, ['run', 'nope'], project)).toThrow(
      expect.objectContaining({ status: 2, stderr: 'error: there is no routine "nope"\n' }),
    );
  });

  it('serves the page, its script and the assembly', async () => {
    const server = spawn(bin, ['serve', '--port', '0'], {
      cwd: project,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void server.kill());
    const [line] = await Promise.race([
      once(createInterface(server.stdout), 'line'),
      once(server, 'exit').then(([status]) => [`exited with ${status}`]),
    ]);
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line) ?? expect.fail(line);
    async function get(path: string, type = ''): Promise<string> {
      const response = await fetch(new URL(path, url));
      expect(response.status, path).toBe(200);
      expect(response.headers.get('content-type') ?? '').toContain(type);
      return response.text();
    }

    const page = await get('', 'text/html');
    const [, script] = /<script[^>]* src="(\.\/[^"]+)"/.exec(page) ?? expect.fail(page);
    expect(await get(script, 'javascript')).not.toBe('');
    const source = 'asm/int160/mul-hybrid5.S';
    expect(await get(source)).toBe(readFileSync(join(clone, 'public', source), 'utf8'));
  });
});
