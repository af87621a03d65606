; Calls and never returns, as a program that has lost R7 does.
.FALIGN
AGAIN ADD R0, R0, #1
      JSR AGAIN
