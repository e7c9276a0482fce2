; q = k * p on the Edwards curve, for 0 <= k < n. Both points are affine: the elements x and y. p
; must be on the curve, which is not checked. The neutral point (0, 1) is a point like any other.
;
; Aliasing: q may be p.
; Timing:   variable. The sequence of calls shows which digits of k are 0.
;
; The method of Gülen's thesis. Two transforms take p into the frequency domain, and two inverse
; transforms bring q back; all that lies between is done on spectra. In the width-4 NAF about one
; digit in five is not 0, so 166 doublings come with 33 additions from a table of four points.
;
; The table stays projective: making it affine would take 18 products to save about 25.

.include "ed8191/curve/multiples.S"
.include "ed8191/curve/naf.S"
.include "ed8191/curve/walk.inc"

.ifndef ED8191_PMUL_INC
.set ED8191_PMUL_INC, 1

; entry = sum = sum + 2 P. Until its own turn comes, the entry for 7 P holds 2 P.
.macro ed8191_next_multiple entry:req
    spectral_copy X2, 2, P7
    ed8191_call_variant ed8191_add_point
    spectral_copy \entry, 3, X1
.endm

.macro ed8191_define_pmul name:req
    ed8191_workspace calls=0
    .set    P_AT, 16
routine \name
    open_workspace NAF_END
    store_bytes ARG1, 2, Y, RESULT_AT
    movw    P_AT, ARG3
    find_place ARG1, DIGITS
    call    ed8191_recode_naf

    find_place ARG1, P1
    movw    ARG2, P_AT
    call    ed8191_enter
    find_place ARG1, P1+ED8191_SPECTRUM_BYTES
    movw    ARG2, P_AT
    add_to_pair ARG2, ED8191_ELEMENT_BYTES
    call    ed8191_enter

    spectral_copy X1, 2, P1
    spectral_one Z1
    ed8191_call_variant ed8191_double_point
    spectral_copy P7, 3, X1
    spectral_copy X2, 2, P1
    clear_bytes 0+ZL, 2                 ; P is affine
    ed8191_call_variant ed8191_add_point
    spectral_copy P3, 3, X1
    ed8191_next_multiple P5
    ed8191_next_multiple P7

    ed8191_walk ED8191_NAF_DIGITS, ed8191_read_naf, ed8191_fetch_multiple
    close_workspace
    ret
end_routine \name
.endm

.endif
