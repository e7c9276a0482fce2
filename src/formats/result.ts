/** A labelled line for each number or element in a run's outputs: `q.x`, `q.y`. */
export function resultLines(outputs: object, prefix = ''): [label: string, text: string][] {
  return Object.entries(outputs).flatMap(([name, value]: [string, unknown]): [string, string][] => {
    if (value === null) return [[prefix + name, 'infinity']];
    if (Array.isArray(value)) return [[prefix + name, `[${value.join(', ')}]`]];
    if (typeof value === 'object') return resultLines(value, `${prefix}${name}.`);
    return [[prefix + name, typeof value === 'string' ? value : JSON.stringify(value)]];
  });
}
