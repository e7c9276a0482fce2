export interface Platform {
  readonly name: string;
  readonly hertz: number;
  readonly joulesPerCycle: number;
  /** The part of the battery that can be used before the voltage is too low. */
  readonly batteryJoules: number;
}

export const MICAZ: Platform = {
  name: 'MICAz',
  hertz: 7_372_800,
  joulesPerCycle: 4.88e-9,
  batteryJoules: 6750,
};

export interface Cost {
  readonly seconds: number;
  readonly joules: number;
}

export function costOf(cycles: number, platform: Platform = MICAZ): Cost {
  return { seconds: cycles / platform.hertz, joules: cycles * platform.joulesPerCycle };
}
