  CONST R6, xFF
  HICONST R6, x7F
  JSR WORK
  TRAP x25
.FALIGN
WORK
  ADD R6, R6, #-1
  STR R7, R6, #0
  CONST R0, #9
  ADD R6, R6, #-1
  STR R0, R6, #0
  LDR R7, R6, #0 ; BEGAN
  ADD R6, R6, #1
  RET ; BUG wrong-return: not back to the call at push-without-pop.asm:3
