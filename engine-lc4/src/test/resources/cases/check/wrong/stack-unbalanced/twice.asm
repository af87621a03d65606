.FALIGN
twice
  ADD R6, R6, #-3
  LDR R0, R6, #3
  ADD R0, R0, R0
  STR R0, R6, #2
  ADD R6, R6, #2 ; BEGAN
  RET ; BUG register-not-restored: R6
