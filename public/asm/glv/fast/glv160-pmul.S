; void glv160_pmul_fast(uint8_t q[40], const uint8_t k[20], const uint8_t p[40]);
;
; q = k * p, for 0 <= k < n, on plain affine points with all zeros for infinity.
; Aliasing: q may be p.
; Timing:   variable, so it is for public scalars only.
;
; The method and the full contract are in glv/pmul.inc. Three things differ from the paper's
; variant. The field operations are unrolled kernels. The point steps work in the caller's frame,
; and test for no special case, as none can arise. And a wider window (window.inc) leaves about 23
; additions in place of 40, for seven cheaper ones that make its table.

.include "glv/glv160-scalars.S"
.include "glv/pmul.inc"
.include "glv/fast/window.inc"
.include "glv/fast/linear-kernels.S"
.include "opf160-fast/glv160-kernels.S"

.ifndef GLV160_PMUL_FAST_S
.set GLV160_PMUL_FAST_S, 1

glv160_parameters
.set GLV_FAST, 1
glv_workspace calls=1

subroutine glv160_double_step
    glv_double_formula
    ret
end_routine glv160_double_step

subroutine glv160_add_step
    glv_difference_formula
    glv_sum_formula
    ret
end_routine glv160_add_step

subroutine glv160_co_z_step
    glv_co_z_formula
    ret
end_routine glv160_co_z_step

glv_define_pmul glv160_pmul_fast, glv160, window, glv160_double_step, glv160_add_step

.endif
