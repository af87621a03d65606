  CONST R0, #3
LOOP
  ADD R1, R1, #2 ; BEGAN
  ADD R0, R0, #-1
  BRp LOOP
  CMPI R1, #6
  BRz DONE ; BUG unset-value: R1
  NOP
DONE
  TRAP x25
