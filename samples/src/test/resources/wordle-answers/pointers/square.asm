  CONST R5, #0                  ; Asks of every pixel on the screen whether it is in the square.
SQUARE_ROW
  CONST R6, #0
SQUARE_COLUMN
  SUB R4, R5, R1
  CMPU R4, R2
  BRzp SQUARE_SKIP
  SUB R4, R6, R0
  CMPU R4, R2
  BRzp SQUARE_SKIP
  CONST R4, x80
  HICONST R4, x01
  ADD R4, R4, R5
  SLL R4, R4, #7
  ADD R4, R4, R6
  STR R3, R4, #0
SQUARE_SKIP
  ADD R6, R6, #1
  CMPIU R6, #127
  BRnz SQUARE_COLUMN
  ADD R5, R5, #1
  CMPIU R5, #123
  BRnz SQUARE_ROW
  RTI
