// The host's whole part in a run: hand over the arguments, and afterwards check what came back.
import type { Operation, Routine, Values } from '../catalog/types';
import type { Calling, CallOptions } from '../machine/call';
import type { Executable, Run } from '../machine/run';

/** A routine that is ready to run, on any target. */
export interface Runnable<Started extends Run = Run> {
  readonly routine: Routine;
  readonly program: Executable<Started>;
  /** The routine's address. */
  readonly entry: number;
  /** The cycles after which it counts as stuck, if not the usual number. */
  readonly budget?: number;
  /** How it is called, where a failure shows only under some alias or salt. */
  readonly call?: CallOptions;
  readonly calling?: Calling;
}

export interface InvokeOptions extends CallOptions {
  readonly budget?: number;
}

/** A run that stands before its first cycle. */
export function invoke<Started extends Run>(
  { routine, program, entry, budget, call, calling }: Runnable<Started>,
  inputs: Values,
  options: InvokeOptions = {},
): Started {
  const { operation, hardware } = routine;
  const buffers = [
    ...Object.entries(operation.outputs).map(([name, type]) => ({
      name,
      size: type.bytes,
      writable: true,
      hasSpareByte: type.hasSpareByte,
    })),
    ...Object.entries(operation.inputs).map(([name, type]) => {
      const contents = type.toBytes(inputs[name]);
      return { name, size: contents.length, writable: false, contents, hasLength: type.isVariable };
    }),
  ];
  return program.start({
    ...call,
    ...options,
    entry,
    calling,
    buffers,
    peripheral: hardware?.peripheral,
    budget: options.budget ?? budget,
  });
}

export interface Verdict {
  readonly outputs: Values;
  readonly expected: Values;
  /** Whether the result is right, whatever else is wrong. */
  readonly agrees: boolean;
  /** Empty when the result is right and the calling convention is kept. */
  readonly problems: readonly string[];
}

export function judge(operation: Operation, inputs: Values, finished: Run): Verdict {
  const expected = operation.reference(inputs);
  const outputs: Record<string, unknown> = {};
  const wrong: string[] = [];
  for (const [name, type] of Object.entries(operation.outputs)) {
    outputs[name] = type.fromBytes(finished.argument(name));
    if (!type.agrees(outputs[name], expected[name])) wrong.push(`${name} differs from BigInt's`);
  }
  if (operation.status) {
    const { name, value } = finished.returned();
    outputs.status = value !== 0;
    if (value !== Number(expected.status))
      wrong.push(`${name} is ${value}, not ${Number(expected.status)}`);
  }
  const violated = finished.violations().flatMap(({ problems }) => problems);
  const strayed = finished.strays?.().map(({ message }) => message) ?? [];
  return {
    outputs,
    expected,
    agrees: wrong.length === 0,
    problems: [...strayed.slice(0, 1), ...wrong, ...violated],
  };
}
