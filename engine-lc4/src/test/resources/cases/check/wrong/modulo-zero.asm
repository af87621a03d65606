  CONST R0, #9
  CONST R1, #0 ; BEGAN
  MOD R0, R0, R1 ; BUG division-by-zero
  TRAP x25
