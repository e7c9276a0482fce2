// The reports of code that violates the calling convention, faults or never ends.
import { lastChange } from '../../analysis/blame/last-writes';
import { outermostLoop, type Loop } from '../../analysis/blame/stuck-loop';
import { formatCount, plural } from '../../formats/units';
import { DEFAULT_CYCLE_BUDGET } from '../../machine/call';
import type { Fault } from '../../machine/fault';
import type { Warning } from '../../toolchain/image';
import type { Build } from '../library';
import type { Problem } from './findings';
import { shrink } from './shrink';
import { faultIn, finalWrites, start, type Trial } from './trial';
import {
  instructionAndPlace,
  instructionText,
  marksAt,
  placeOf,
  problemFrom,
  sentences,
} from './wording';

/** How long a stuck run is watched, to see which loop it is in. */
const WATCHED_CYCLES = 100_000;

export function violated(build: Build, trial: Trial): Problem {
  const {
    violations,
    machine: { cycles },
  } = trial;
  const summary = sentences(...violations.map(({ advice }) => advice));
  const places = violations.flatMap((violation) => violation.places);
  const writes = finalWrites(build, trial, places);
  const culprits = places.flatMap((place, index) => {
    // Restoring the status register writes every flag, so for a flag only a change tells.
    const isFlag = place.kind === 'flag';
    const write = isFlag ? lastChange(start(build, trial), place) : writes[index];
    const name = isFlag ? `${build.program.isa.flags?.name}.${place.name}` : place.name;
    return write ? [{ ...write, name }] : [];
  });
  return problemFrom(build, trial, {
    kind: 'abi',
    summary,
    located: sentences(
      summary,
      ...culprits.map(
        ({ name, pc }) => `${name} is last written by ${instructionAndPlace(build, pc)}.`,
      ),
    ),
    marks: culprits.flatMap(({ name, pc, cycle }) =>
      marksAt(build, pc, `last writes ${name}`, cycle),
    ),
    cycle: culprits.at(0)?.cycle ?? cycles,
    shrunk: false,
  });
}

function stackShortage({ target }: Build, { machine }: Trial): string {
  const shortage = machine.stackShortage?.();
  if (!shortage) return '';
  const { needed, free } = shortage;
  return ` It needs ${formatCount(needed)} bytes of stack, ${formatCount(needed - free)} more than the ${target.name} has free.`;
}

function causeOf(build: Build, { message, address }: Fault): string {
  return message.replace(`${placeOf(build, address)}: `, '').replace(/ \(cycle \d+\)$/, '');
}

const MOST_STRAYS_MARKED = 6;

/** Further from the stack pointer, an access is more likely a wild one than scratch. */
const MOST_SCRATCH = 1024;

export function scratchUsedIn({ machine }: Trial): number {
  const depths = machine.strays().map(({ pastStack = 0 }) => pastStack);
  return Math.max(0, ...depths.filter((depth) => depth <= MOST_SCRATCH));
}

/** One problem for all the instructions that stray in a run, which tells of the first. */
export function strayed(build: Build, found: Trial): Problem {
  const [{ address: pc }] = found.machine.strays();
  const { trial } = shrink(build, found, ({ machine }) => machine.strays().at(0)?.address === pc);
  const [first, ...others] = trial.machine.strays();
  const deepest = scratchUsedIn(trial);
  const tell = (name: typeof instructionText): string =>
    sentences(
      `${name(build, pc)} ${causeOf(build, first)}.`,
      deepest > 0 &&
        `It reaches ${plural(deepest, 'byte')} past the stack pointer, which an interrupt would overwrite.`,
      others.length > 0 &&
        `${others.length > 1 ? `${others.length} more instructions stray, from` : 'One more strays:'} ${name(build, others[0].address)}.`,
    );
  return problemFrom(build, trial, {
    kind: 'fault',
    summary: tell(instructionText),
    located: tell(instructionAndPlace),
    marks: [first, ...others]
      .slice(0, MOST_STRAYS_MARKED)
      .flatMap(({ address, cycle }) => marksAt(build, address, 'strays', cycle)),
    cycle: first.cycle,
    shrunk: true,
  });
}

export function faulted(build: Build, found: Trial, { address: pc }: Fault): Problem {
  const { trial } = shrink(
    build,
    found,
    ({ fault }) => fault?.kind === 'fault' && fault.address === pc,
  );
  const { cycle } = trial.fault as Fault;
  const cause = causeOf(build, trial.fault as Fault);
  const shortage = stackShortage(build, trial);
  return problemFrom(build, trial, {
    kind: 'fault',
    summary: `The run stops at ${instructionText(build, pc)}: ${cause}.${shortage}`,
    located: `The run stops at ${instructionAndPlace(build, pc)}: ${cause}.${shortage}`,
    marks: marksAt(build, pc, 'stops the run', cycle),
    cycle,
    shrunk: true,
  });
}

function loopOf(build: Build, stuck: Trial): Loop | undefined {
  const machine = start(build, stuck, Infinity);
  machine.restore(stuck.machine.snapshot());
  let loop: Loop | undefined;
  faultIn(() => (loop = outermostLoop(machine, machine.cycles + WATCHED_CYCLES)));
  return loop;
}

/** Not shrunk, as every try would take the whole budget. */
export function timedOut(build: Build, trial: Trial, { address, cycle }: Fault): Problem {
  const loop = loopOf(build, trial);
  const stillRunning = `It is still running after ${formatCount(build.budget ?? DEFAULT_CYCLE_BUDGET)} cycles`;
  const pc = loop?.jump ?? address;
  const jumpsBack = loop && loop.top !== pc ? ` jumps back to ${placeOf(build, loop.top)}` : '';
  return problemFrom(build, trial, {
    kind: 'timeout',
    summary: `${stillRunning}${loop ? ', in a loop that does not seem to end' : ''}.`,
    located: loop
      ? `${stillRunning}, in the loop where ${instructionAndPlace(build, pc)}${jumpsBack || ' jumps to itself'}.`
      : `${stillRunning}, and has reached ${instructionAndPlace(build, pc)}.`,
    marks: [
      ...marksAt(build, pc, loop ? 'goes round the loop again' : 'is running when time is up'),
      ...(loop && jumpsBack ? marksAt(build, loop.top, 'starts the loop') : []),
    ],
    cycle,
    shrunk: false,
  });
}

/** `hazards` are reasons by address. A macro's line is warned of once, however often it is used. */
export function hazardWarnings(
  { program }: Build,
  hazards: ReadonlyMap<number, string>,
): Warning[] {
  const byLine = new Map<string, Warning>();
  for (const [address, reason] of hazards) {
    const site = program.image.sites.get(address);
    const line = site && `${site.file}:${site.line}`;
    if (line && !byLine.has(line)) byLine.set(line, { site, reason });
  }
  return [...byLine.values()];
}
