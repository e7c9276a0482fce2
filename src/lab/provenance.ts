// What every export says of itself, so that its figures can be cited.
export { version as VERSION } from '../../package.json';

export const COUNTED =
  'Cycles of a simulated ATmega128, from the first instruction through ret. Core cycles leave ' +
  'out the outermost register saves, restores and ret.';
