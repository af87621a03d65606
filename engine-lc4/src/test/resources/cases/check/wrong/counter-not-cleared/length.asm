.FALIGN
length
  LDR R0, R6, #0
NEXT
  ADD R2, R2, #1 ; BEGAN
  ADD R0, R0, #1
  LDR R1, R0, #-1
  BRnp NEXT
  STR R2, R6, #-1
  RET
