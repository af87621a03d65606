; Does nothing but clear video memory.
.OS
.CODE
.ADDR x8200
      CONST R1, x0C
      HICONST R1, xFE
      CONST R0, #1
CLEAR STR R0, R1, #0
      JMP CLEAR
