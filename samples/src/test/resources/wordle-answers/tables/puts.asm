  ADD R5, R0, #0                ; The subroutine loses R7, so that waits in R6.
  ADD R6, R7, #0
PUTS_NEXT
  LDR R0, R5, #0
  BRz PUTS_END
  JSR PUTS_ONE
  ADD R5, R5, #1
  BRnzp PUTS_NEXT
PUTS_END
  ADD R7, R6, #0
  RTI
.FALIGN
PUTS_ONE
  LC R4, OS_ADSR
  LDR R3, R4, #0
  BRzp PUTS_ONE
  STR R0, R4, #2
  RET
