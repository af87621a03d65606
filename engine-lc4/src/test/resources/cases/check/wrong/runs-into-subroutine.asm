  JSR WORK
.FALIGN
WORK
  CONST R0, #1
  RET ; BUG wrong-return: no call is in progress
