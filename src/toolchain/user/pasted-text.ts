// Undoes what word processors, PDFs and web pages do to source text. Strings are left as they are.

const REPAIRS: readonly [characters: RegExp, plain: string][] = [
  [/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/, ' '],
  [/[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/, ''],
  [/[\u2010-\u2014\u2212]/, '-'],
  [/[\u2018\u2019]/, "'"],
  [/[\u201c-\u201e]/, '"'],
  [/\u2217/, '*'],
  [/[\u02dc\u223c]/, '~'],
  [/\u02c6/, '^'],
  [/\ufb00/, 'ff'],
  [/\ufb01/, 'fi'],
  [/\ufb02/, 'fl'],
];

const STRING_OR_FOREIGN = /'\\?"'|"[^"\\\n]*(?:\\.[^"\\\n]*){0,4096}"?|[\u0080-\uffff]/g;

export function repairPastedText(source: string): string {
  // JavaScript's patterns end a line at U+2028 and U+2029, where no editor counts one.
  const text = source.replace(/\r\n?/g, '\n').replace(/[\u2028\u2029]/g, ' ');
  if (!/[\u0080-\uffff]/.test(text)) return text;
  const repaired = new Map<string, string>();
  return text.replace(STRING_OR_FOREIGN, (match) => {
    if (match.length > 1) return match;
    const plain = repaired.get(match) ?? REPAIRS.find(([some]) => some.test(match))?.[1] ?? match;
    repaired.set(match, plain);
    return plain;
  });
}
