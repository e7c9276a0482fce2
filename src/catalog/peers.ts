import type { OutsideFigure } from './literature-types';

const MEASURED = 'measured on simavr 1.6 with avr-gcc 5.4 on 2026-12-25';

export function peer(
  operation: string,
  name: string,
  version: string,
  cycles: number,
  detail?: string,
): OutsideFigure {
  const counts = `first instruction through ret${detail ? `; ${detail}` : ''}`;
  return { operation, kind: 'peer', name, cycles, counts, source: `${version}, ${MEASURED}` };
}

export function microEcc(operation: string, cycles: number, detail?: string): OutsideFigure {
  return peer(operation, 'micro-ecc', 'Branch "static" at e4d264b, with -O2', cycles, detail);
}
