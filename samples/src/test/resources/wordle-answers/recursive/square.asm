  MUL R5, R2, R2                ; One loop over all the pixels, backwards.
SQUARE_NEXT
  ADD R5, R5, #-1
  BRn SQUARE_END
  DIV R4, R5, R2
  ADD R4, R4, R1
  SLL R4, R4, #7
  MOD R6, R5, R2
  ADD R4, R4, R6
  ADD R4, R4, R0
  LC R6, OS_VIDEO
  ADD R4, R4, R6
  STR R3, R4, #0
  BRnzp SQUARE_NEXT
SQUARE_END
  RTI
