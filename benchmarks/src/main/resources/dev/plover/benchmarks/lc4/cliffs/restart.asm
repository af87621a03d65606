; A trap that never returns to its caller, but starts the program again.
      ADD R0, R0, #1
      TRAP x00
.OS
.CODE
.ADDR x8000
      JMP BOOT
.ADDR x8200
BOOT  CONST R7, #0
      RTI
