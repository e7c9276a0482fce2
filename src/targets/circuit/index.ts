import type { Circuit } from '../../machine/circuit';
import type { CircuitTarget, TargetInfo } from '../../machine/target';
import { Logic } from './logic';
import type { Netlist } from './netlist';
import { Simulation } from './simulation';

export function circuitTarget(info: TargetInfo): CircuitTarget {
  return {
    ...info,
    build(design, text, sources, wiring) {
      const netlist = JSON.parse(text) as Netlist;
      const logic = new Logic(netlist);
      const circuit: Circuit = {
        design,
        sources,
        wiring,
        synthesis: netlist.synthesis,
        ports: { inputs: netlist.inputs, outputs: netlist.outputs },
        widths: logic.widths,
        start: (call) => new Simulation(circuit, logic, call),
      };
      return circuit;
    },
    export: async (calls) => (await import('./export')).exportedFiles(calls),
  };
}
