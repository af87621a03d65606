; Returns past the instruction after the call.
TOP   JSR SKIP
      NOP
      JMP TOP
.FALIGN
SKIP  ADD R7, R7, #1
      RET
