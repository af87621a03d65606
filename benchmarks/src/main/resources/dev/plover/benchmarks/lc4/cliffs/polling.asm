; Polls the keyboard and the timer in OS mode, and counts, so that it never seems to wait.
.OS
.CODE
.ADDR x8200
      CONST R1, x00
      HICONST R1, xFE
POLL  LDR R2, R1, #0
      LDR R2, R1, #8
      ADD R0, R0, #1
      BRnp POLL
      ADD R3, R3, #1
      JMP POLL
