#define HALF 16

/* r2 to r17 hold one half of an operand. */
#define FIRST 2
#define BYTE r18
#define ZERO r19
#define OTHER r20
#define TOP r21
#define SIGN r23
#define RESULT r24

/* Two differences and their product lie this far below the stack pointer. */
#define SCRATCH (4 * HALF + 4)

.macro load_half
    .set at, 0
    .rept HALF
    ld      FIRST + at, X+
    .set at, at + 1
    .endr
.endm
