// Browsers and Node both have this, but the ECMAScript library does not describe it.
declare class URLSearchParams {
  constructor(init: string | Record<string, string>);
  [Symbol.iterator](): Iterator<[string, string]>;
  toString(): string;
}
