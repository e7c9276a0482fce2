// What the machine needs to run with a peripheral. It is fetched only for a routine that has one.
import { attention } from './attention';
import { Bus } from './bus';

export const PERIPHERALS = { Bus, attention };
export type Peripherals = typeof PERIPHERALS;
