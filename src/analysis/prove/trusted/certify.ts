// The only code that can find a routine proved. It walks every path under every way of calling, asks
// for a proof of each, and replays it.
import type { CallOptions } from '../../../machine/call';
import { follow, type Claim, type Path, type Route } from './claim';
import type { InitialBytes } from './memory';
import { isSameProblem, Unsettled, type Problem } from './problem';
import { isProof, type Proof } from './replay';

export const MOST_PATHS = 256;

/** At a fork, a proof would show that no input comes that far. Without one, both ways are followed. */
export type Adviser = (path: Path) => Proof | undefined;

export interface Certified {
  /** The most that return, under any one way of calling. */
  readonly paths: number;
  readonly hasMultipliedData: boolean;
}

/** Undefined if some path has no proof. Throws Unsettled past a limit. */
export function certify(
  claim: Claim,
  calls: readonly CallOptions[],
  advise: Adviser,
): Certified | undefined {
  const initial: InitialBytes = { read: new Set(), written: new Set() };
  const proved: Problem[] = [];
  /** By decisions: the inputs that the first way of calling has loaded. */
  const names = new Map<string, readonly string[]>();
  let [paths, hasMultipliedData] = [0, false];

  function isProved(path: Path, adviser: Adviser): boolean {
    if (proved.some((problem) => isSameProblem(problem, path.problem))) return true;
    const proof = adviser(path);
    return proof !== undefined && isProof(proof, path.problem) && proved.push(path.problem) > 0;
  }

  function coversAll(routeFor: (decisions: boolean[]) => Route, adviser: Adviser): boolean {
    const waiting: boolean[][] = [[]];
    let [forks, returns, isCovered] = [0, 0, true];
    for (let decisions = waiting.shift(); decisions; decisions = waiting.shift()) {
      const path = follow(claim, routeFor(decisions), initial);
      const { ending } = path;
      if (!names.has(decisions.join())) names.set(decisions.join(), path.names);
      hasMultipliedData ||= path.hasMultipliedData;
      if (ending.kind === 'return') returns++;
      if (isProved(path, adviser)) continue;
      // The other paths are still followed, as the adviser may find a failing input on one.
      if (ending.kind !== 'fork') isCovered = false;
      else if (++forks < MOST_PATHS) waiting.push([...decisions, false], [...decisions, true]);
      else
        throw new Unsettled(`its branches pass the limit of ${MOST_PATHS} paths`, ending.address);
    }
    paths = Math.max(paths, returns);
    return isCovered;
  }

  for (const call of calls) {
    const asBefore = (decisions: boolean[]): Route => {
      return { call, decisions, names: names.get(decisions.join()) ?? [] };
    };
    // Two inputs in one buffer are a special case of a problem that is usually proved by now.
    const hasTwins = call.alias?.every((name) => name in claim.operation.inputs);
    if (hasTwins && coversAll(asBefore, () => undefined)) continue;
    if (!coversAll((decisions) => ({ call, decisions }), advise)) return undefined;
  }
  const changed = [...initial.read].find((byte) => initial.written.has(byte));
  if (changed) throw new Unsettled(`it relies on a variable in ${changed}, and also changes it`);
  return { paths, hasMultipliedData };
}
