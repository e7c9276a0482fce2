// The value change dump of IEEE 1364, section 18, which wave viewers read.

export interface Dump {
  readonly comment: string;
  readonly top: string;
  readonly hertz: number;
  /** By name. The dots in a name separate its scopes. */
  readonly widths: ReadonlyMap<string, number>;
  readonly start: number;
  readonly end: number;
  /** In the order of `widths`. */
  valuesAfter(clock: number): readonly bigint[];
}

const CLOCK = 'c';
const codeOf = (index: number): string => `s${index.toString(36)}`;

function declarations(signals: readonly { path: string[]; line: string }[], depth = 0): string[] {
  const inner = signals.filter(({ path }) => path.length > depth);
  return [
    ...signals.filter(({ path }) => path.length === depth).map(({ line }) => line),
    ...[...new Set(inner.map(({ path }) => path[depth]))].flatMap((scope) => [
      `$scope module ${scope} $end`,
      ...declarations(
        inner.filter(({ path }) => path[depth] === scope),
        depth + 1,
      ),
      '$upscope $end',
    ]),
  ];
}

export function writeVcd(dump: Dump): string {
  const { comment, top, hertz, widths, start, end } = dump;
  const signals = [...widths].map(([name, bits], index) => {
    const path = [top, ...name.split('.')];
    return { line: `$var wire ${bits} ${codeOf(index)} ${path.pop()} $end`, path };
  });
  const lines = [
    `$comment ${comment} $end`,
    '$timescale 1 ps $end',
    ...declarations([{ path: [top], line: `$var wire 1 ${CLOCK} clk $end` }, ...signals]),
    '$enddefinitions $end',
  ];
  const halfPeriod = Math.round(5e11 / hertz);
  const bits = [...widths.values()];
  let last: readonly bigint[] = [];
  for (let clock = start; clock <= end; clock++) {
    const values = dump.valuesAfter(clock);
    const changes = values.flatMap((value, index) => {
      if (value === last[index]) return [];
      return bits[index] === 1
        ? `${value}${codeOf(index)}`
        : `b${value.toString(2)} ${codeOf(index)}`;
    });
    const time = 2 * clock * halfPeriod;
    lines.push(
      [`#${time}`, `1${CLOCK}`, ...changes, `#${time + halfPeriod}`, `0${CLOCK}`].join('\n'),
    );
    last = values;
  }
  return `${lines.join('\n')}\n`;
}
