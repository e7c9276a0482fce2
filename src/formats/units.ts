export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

export function formatPercent(part: number, whole: number): string {
  const percent = whole === 0 ? 0 : (100 * part) / whole;
  return percent > 0 && percent < 0.05 ? '<0.1%' : `${percent.toFixed(1)}%`;
}

const PREFIXES = ['', 'm', 'µ', 'n', 'p'];

/** Three significant digits: `formatQuantity(0.00039, 's')` is "390 µs". */
export function formatQuantity(value: number, unit: string): string {
  const rounded = Number(value.toPrecision(3));
  const steps = rounded === 0 ? 0 : -Math.floor(Math.log10(rounded) / 3);
  const prefix = Math.min(Math.max(steps, 0), PREFIXES.length - 1);
  const scaled = rounded * 1000 ** prefix;
  return `${scaled.toLocaleString('en-US', { maximumSignificantDigits: 3 })} ${PREFIXES[prefix]}${unit}`;
}
