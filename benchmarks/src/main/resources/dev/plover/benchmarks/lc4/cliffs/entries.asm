; Calls 7,000 different addresses in turn. The benchmark adds a RET at each of them.
TOP   LEA R1, FIRST
      CONST R2, x58
      HICONST R2, x1B
NEXT  JSRR R1
      ADD R1, R1, #1
      ADD R2, R2, #-1
      BRp NEXT
      JMP TOP
FIRST
