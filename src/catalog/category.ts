export const CATEGORIES = ['multiply', 'accumulate', 'carry', 'memory', 'control'] as const;
export type Category = (typeof CATEGORIES)[number];
