  JSR SUM
  TRAP x25
.FALIGN
SUM
  CONST R0, #1
  ADD R7, R0, R0 ; BEGAN
  RET ; BUG wrong-return
