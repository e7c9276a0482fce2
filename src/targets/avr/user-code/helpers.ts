// What avr-gcc's code calls in libgcc and the C library, and where our own version of each is.

const NAMES_BY_FILE = {
  multiply:
    '__umulhisi3 __usmulhisi3 __mulhisi3 __muluhisi3 __mulohisi3 __mulshisi3 __mulsi3 __umulsidi3 __mulsidi3 __muldi3',
  divide:
    '__udivmodqi4 __divmodqi4 __udivmodhi4 __divmodhi4 __udivmodsi4 __divmodsi4 __udivdi3 __umoddi3 __divdi3 __moddi3',
  wide: '__adddi3 __adddi3_s8 __subdi3 __negdi2 __cmpdi2 __cmpdi2_s8 __ashldi3 __lshrdi3 __ashrdi3 __rotldi3 __bswapsi2 __bswapdi2',
  control: '__tablejump2__ __prologue_saves__ __epilogue_restores__',
  memory: 'memcpy memmove memset memcmp',
};

export const HELPERS: ReadonlyMap<string, string> = new Map(
  Object.entries(NAMES_BY_FILE).flatMap(([file, names]) =>
    names.split(' ').map((name) => [name, `lib/helpers/${file}.inc`] as const),
  ),
);
