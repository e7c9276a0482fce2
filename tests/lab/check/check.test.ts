import { describe, expect, it } from 'vitest';
import { findRoutine } from '../../../src/catalog';
import { rawFormOf } from '../../../src/catalog/operations/own';
import { check, costsOf } from '../../../src/lab/check';
import type { Mark, Problem } from '../../../src/lab/check/findings';
import { invoke, judge } from '../../../src/lab/invoke';
import { buildFrom, type Build } from '../../../src/lab/library';
import { library, processor } from '../../support/library';

const PLAIN = 'int160/mul/plain';

/** A shipped routine, with the first match of each pattern in one of its files replaced. */
async function edited(id: string, edits: [string | RegExp, string][], file?: string) {
  const { routine, sources } = await library.build(findRoutine(id));
  const path = file ?? routine.source;
  const text = edits.reduce((source, [from, to]) => {
    expect(source).toMatch(from);
    return source.replace(from, to);
  }, sources.get(path)!);
  return { ...buildFrom(processor, routine, new Map([...sources, [path, text]])), budget: 200_000 };
}

const plainWith = (...edits: [string | RegExp, string][]) => edited(PLAIN, edits);

function onlyProblem(build: Build, kind: Problem['kind']): Problem {
  const { passed, problems } = check(build);
  expect({ passed, kinds: problems.map((problem) => problem.kind) }).toEqual({
    passed: false,
    kinds: [kind],
  });
  return problems[0];
}

function marked({ sources }: Build, marks: readonly Mark[]): string[] {
  return marks.map(({ site, role }) => {
    const line = sources.get(site.file)!.split('\n')[site.line - 1];
    return `${line.split(';')[0].trim().replace(/\s+/g, ' ')}: ${role}`;
  });
}

function replay(build: Build, { example }: Problem) {
  const { fields } = rawFormOf(build.routine.operation);
  const inputs = Object.fromEntries(
    Object.entries(example!.inputs).map(([name, text]) => [
      name,
      fields[name].read(text, {}).value,
    ]),
  );
  return { inputs, machine: invoke(build, inputs, example!.call) };
}

describe('right code', () => {
  it('passes, with its costs and the cycles of each line', async () => {
    const build = await library.build(findRoutine(PLAIN));
    const { passed, cases, costs, timing, lineCycles } = check(build);
    expect(passed).toBe(true);
    expect(cases).toBeGreaterThan(500);
    expect(costs).toEqual({ cycles: 6838, coreCycles: 6826, flashBytes: 68, stackBytes: 2 });
    expect(costsOf(build)).toEqual(costs);
    expect(timing).toEqual({ constant: true, min: 6838, max: 6838 });
    const { source } = build.routine;
    const lines = build.sources.get(source)!.split('\n');
    const mulLine = 1 + lines.findIndex((line) => /^\s+mul /.test(line));
    expect(lineCycles.get(source)!.get(mulLine)).toBe(800);
  });

  it("counts all that a macro expands to on its call's line", async () => {
    const build = await library.build(findRoutine('int160/mul/karatsuba'));
    const { lineCycles, costs } = check(build);
    const lines = [...lineCycles.get(build.routine.source)!.values()];
    expect(lines.reduce((sum, cycles) => sum + cycles)).toBe(costs!.cycles);
  });

  it('is told where its time depends on the data', async () => {
    const build = await plainWith([/adc +HIGH, NIL/, 'brcc 1f\ninc HIGH\n1:']);
    const { passed, timing } = check(build);
    expect({ passed, constant: timing!.constant }).toEqual({ passed: true, constant: false });
    expect(marked(build, [timing!.divergence!])).toEqual(['brcc 1f: branches on the data']);
  });

  it('may branch on an address', async () => {
    const build = await plainWith([/clr +NIL/, 'clr NIL\nsbrc r30, 0\nrjmp 1f\n1:']);
    expect(check(build).timing).toMatchObject({ constant: true, min: 6840, max: 6841 });
  });
});

describe('a wrong result', () => {
  it('is shrunk, and its example fails again in the same way', async () => {
    const build = await plainWith([/adc +HIGH, NIL/, 'add HIGH, NIL']);
    const problem = onlyProblem(build, 'result');
    const { inputs, machine } = replay(build, problem);
    const bytes = Object.values(problem.example!.inputs).flatMap((text) =>
      text.slice(2).match(/../g)!,
    );
    expect(bytes.filter((byte) => byte !== '00').length).toBeLessThanOrEqual(5);
    expect(problem.example!.call).toEqual({ salt: 0 });
    machine.runTo(Infinity);
    const { outputs, expected } = judge(build.routine.operation, inputs, machine);
    const { actual, byte } = problem.wrong!;
    expect(BigInt(`0x${actual}`)).toBe(outputs.r);
    expect((expected.r as bigint) - (outputs.r as bigint)).toBe(256n ** BigInt(byte));
    expect(problem.message).toMatch(
      /`add r0, r18` at int160\/mul-plain.S:\d+ sets it, and `add r1, r21` at int160\/mul-plain.S:\d+ /,
    );
    expect(problem.example!.cycle).toBe(problem.marks[1].cycle);
    expect(check(build).costs!.cycles).toBe(6838);
  });

  it('names the mul that destroys a carry whose fix-up is missing', async () => {
    const build = await plainWith([/adc +HIGH, NIL +; FF.*/, '']);
    const { marks, summary } = onlyProblem(build, 'result');
    expect(summary).toContain('A carry is lost');
    expect(marked(build, marks)).toEqual([
      'add LOW, CARRY: sets the carry',
      'mul BYTE, B_BYTE: destroys the carry',
    ]);
  });

  it('finds the line of a macro whose every use loses a carry', async () => {
    const edit: [RegExp, string] = [/adc( +\\c3, STAGE2\+1)/, 'add$1'];
    const build = await edited('int160/mul/hybrid5', [edit], 'int160/hybrid5.inc');
    expect(marked(build, onlyProblem(build, 'result').marks)).toEqual([
      'adc \\c2, STAGE1+1: sets the carry',
      'add \\c3, STAGE2+1: destroys the carry',
    ]);
  });

  it('follows a carry into the register where it is overwritten', async () => {
    const edit: [RegExp, string] = [/add +STAGE3\+1, \\take/, 'nop'];
    const build = await edited('int160/mul/hybrid5', [edit], 'int160/hybrid5.inc');
    const { marks, summary } = onlyProblem(build, 'result');
    expect(summary).toMatch(/lost: .* it waits in r2[23]/);
    expect(marked(build, marks)).toEqual([
      'adc \\c5, PRODUCT_HIGH: sets the carry',
      'in \\park, SREG: destroys the carry',
    ]);
  });

  it.each<[string, RegExp, string]>([
    ['a row is missing', /ROWS_LEFT, 20/, 'ROWS_LEFT, 19'],
    ['the top byte is not stored', /st +Z, CARRY/, ''],
    ['a factor is wrong', /mul +BYTE, B_BYTE/, 'mul BYTE, BYTE'],
  ])('blames no carry when %s', async (_, from, to) => {
    const { summary, marks } = onlyProblem(await plainWith([from, to]), 'result');
    expect(summary).toMatch(/^r\[\d+\] is \w\w, but should be \w\w\.$/);
    expect(marks.map(({ role }) => role)).toEqual([expect.stringMatching(/^writes r\[/)]);
  });

  it('tells a byte that is never written', async () => {
    const build = await plainWith([/push +r28/, 'ret']);
    expect(onlyProblem(build, 'result').summary).toBe('r[0] is never written.');
  });

  it('says when it needs other junk than the usual', async () => {
    const build = await plainWith([/clr +NIL/, 'clr NIL\nbld NIL, 0']);
    const { summary, example } = onlyProblem(build, 'result');
    expect(summary).toContain('held before the call');
    expect(example!.call.salt).toBeGreaterThan(0);
  });

  it('says when it needs an alias, and keeps the inputs valid', async () => {
    const build = await edited('secp160r1/fadd/fast', [
      [/^routine \w+$/m, '$&\nmovw ZL, ARG1\nst Z, ZERO'],
    ]);
    const problem = onlyProblem(build, 'result');
    expect(problem.summary).toMatch(/only when r and [ab] are the same memory/);
    expect(Object.values(problem.example!.inputs).join()).not.toContain('bytes:');
  });

  it('tries one buffer for both inputs', async () => {
    const same = 'cpse r20, r22\nrjmp 1f\nret\n1: push r28';
    const { example } = onlyProblem(await plainWith([/push +r28/, same]), 'result');
    expect(example!.call.alias).toEqual(['a', 'b']);
  });

  it('may be the value returned', async () => {
    const build = await edited(
      'secp160r1/verify/fast',
      [[/^routine \\name$/m, '$&\nldi r24, 1\nret']],
      'secp160r1/verify.inc',
    );
    const { wrong, marks } = onlyProblem(build, 'result');
    expect(wrong).toEqual({ name: 'r24', byte: 0, actual: '01', expected: '00' });
    expect(marked(build, marks)).toEqual(['ldi r24, 1: writes r24']);
  });
});

it('marks the last write to each register that breaks the calling convention', async () => {
  const build = await plainWith([/clr +r1 /, 'ldi r16, 7 ']);
  const { summary, marks } = onlyProblem(build, 'abi');
  expect(summary).toMatch(/^r16 is not preserved.* r1 is not zero/);
  expect(marked(build, marks)).toEqual([
    'ldi r16, 7: last writes r16',
    'adc HIGH, NIL: last writes r1',
  ]);
});

it('reports a fault, at a cycle where its example stops', async () => {
  const build = await plainWith([/BYTES_LEFT, 40/, 'BYTES_LEFT, 41']);
  const { problems, costs } = check(build);
  // The check goes on past a stray write, and finds that Z is now a byte out.
  expect(problems.map(({ kind }) => kind)).toEqual(['fault', 'result']);
  const [problem] = problems;
  expect(problem.summary).toMatch(/^`st Z\+, r21` writes .* r has 40 bytes\. One more/);
  expect(marked(build, problem.marks)[0]).toMatch(/^st Z\+, NIL: /);
  const { machine } = replay(build, problem);
  expect(() => machine.runTo(Infinity)).toThrow(`(cycle ${problem.example!.cycle})`);
  expect(costs?.flashBytes).toBe(build.program.image.bytes.length);
});

it('has no costs for code that does not finish', async () => {
  const build = await library.build(findRoutine(PLAIN));
  expect(() => costsOf({ ...build, budget: 1000 })).toThrow('does not run to its end');
});

it('reports an endless loop after one case, and marks the loop that does not end', async () => {
  const build = await plainWith([/sbiw +r30, 19/, 'sbiw r30, 20\nsbiw r28, 1\ninc ROWS_LEFT']);
  expect(check(build).cases).toBe(1);
  expect(marked(build, onlyProblem(build, 'timeout').marks)).toEqual([
    'brne .Lplain_row: goes round the loop again',
    'ld B_BYTE, Y+: starts the loop',
  ]);
});

it('reports each kind once, and the same for the same seed', async () => {
  const build = await plainWith([/adc +HIGH, NIL/, ''], [/clr +r1 /, '']);
  const findings = check(build, 'x');
  expect(findings.problems.map(({ kind }) => kind)).toEqual(['result', 'abi']);
  expect(check(build, 'x')).toEqual(findings);
});
