  CONST R6, xFF
  HICONST R6, x7F
  STR R6, R6, #-1
  LDR R0, R6, #-2 ; BEGAN
  BRz DONE ; BUG unset-value: a word of the stack
DONE
  TRAP x25
