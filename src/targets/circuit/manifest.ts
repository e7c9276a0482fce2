import type { TargetInfo, TargetManifest } from '../../machine/target';

/** Its clock is an RFID tag's, at which Kumar's thesis times its tiny processor. */
const ASIC: TargetInfo = {
  id: 'asic',
  name: 'circuit',
  otherNames: ['verilog'],
  architecture: 'asic',
  board: { name: 'circuit', hertz: 13_560_000 },
  isCircuit: true,
};

export const circuit: TargetManifest = {
  targets: [ASIC],
  platforms: [],
  load: async (info) => (await import('.')).circuitTarget(info),
};
