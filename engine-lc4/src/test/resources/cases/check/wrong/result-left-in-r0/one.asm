.FALIGN
one
  STR R7, R6, #-1
  CONST R0, #1
  LDR R7, R6, #-1
  RET ; BEGAN
