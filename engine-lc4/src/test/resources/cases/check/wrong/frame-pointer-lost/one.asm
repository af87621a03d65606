.FALIGN
one
  CONST R5, #1 ; BEGAN
  STR R5, R6, #-1
  RET ; BUG register-not-restored: one returns with R5
