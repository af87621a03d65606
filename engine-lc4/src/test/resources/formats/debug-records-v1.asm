;@ begin 1 765e29dc vars.1 vars.c
.CODE
.FALIGN
f:
; 9: for (i = 0; i < n; i++)
.FILE "vars.c"
.LOC 9
  CONST R0, #0
  CONST R1, #0
  STR R5, R6, #-3
  STR R7, R6, #-2
  LDR R2, R6, #1
  LDR R3, R6, #0
  LEA R4, scores
  JMP L2_vars
L1_vars:
; 10: total += p->x * scores[i];
.LOC 10
  LDR R5, R3, #0
  ADD R7, R1, R4
  LDR R7, R7, #0
  MUL R5, R5, R7
  ADD R0, R0, R5
.LOC 9
  ADD R1, R1, #1
L2_vars:
  CMP R1, R2
  BRn L1_vars
; 11: return total + hidden;
.LOC 11
  LEA R1, hidden_vars
  LDR R1, R1, #0
  ADD R0, R0, R1
  LDR R5, R6, #-3
  LDR R7, R6, #-2
  STR R0, R6, #-1
  RET
;@ function f 0 6 6 - optimized 0 25 3 &f
;@ frame 0 3 6 0 r7 r5
;@ frame 3 4 6 0 r7 f-3
;@ frame 4 25 6 0 f-2 f-3
;@ local p parameter 5 6 - -
;@ scope 0 25
;@ at 0 25 f0
;@ local n parameter 3 6 - -
;@ scope 0 25
;@ at 0 25 f1
;@ local total local 3 7 - -
;@ scope 0 25
;@ at 0 9 k0 9 21 r0
;@ local i local 3 8 - -
;@ scope 0 25
;@ at 9 17 r1
;@ end

;@ begin 1 a94a9efd vars.1 vars.c
.CODE
.FALIGN
main:
; 13: int main(void) {
.FILE "vars.c"
.LOC 13
  ADD R6, R6, #-4
; 14: return f(&origin, 5);
.LOC 14
  LEA R0, origin
  STR R0, R6, #0
  CONST R0, #5
  STR R0, R6, #1
  STR R7, R6, #2
  JSR f
  LDR R0, R6, #-1
  LDR R7, R6, #2
  ADD R6, R6, #4
  STR R0, R6, #-1
  RET
;@ function main 0 7 13 - optimized 1 13 4 &main
;@ frame 0 1 6 0 r7 r5
;@ frame 1 7 6 4 r7 r5
;@ frame 7 11 6 4 f-2 r5
;@ frame 11 13 6 0 f-2 r5
;@ end

;@ begin 1 526d2d2 vars.1 vars.c
.DATA
origin:
  .FILL #3
  .FILL #4
;@ object 1 origin global 0 2 - &origin
;@ end

;@ begin 1 cd5b228c vars.1 vars.c
.DATA
word:
  .FILL #67
  .FILL #82
  .FILL #65
  .FILL #78
  .FILL #69
  .FILL #0
;@ object 1 word global 2 3 - &word
;@ end

;@ begin 1 7acd4247 vars.1 vars.c
.DATA
scores:
  .FILL #1
  .FILL #2
  .FILL #3
  .FILL #4
  .FILL #5
;@ object 1 scores global 4 4 - &scores
;@ end

;@ begin 1 25f10d67 vars.1 vars.c
.DATA
hidden_vars:
  .FILL #9
;@ object 1 hidden static 3 5 - &hidden_vars
;@ end

;@ begin 1 4160b8ee vars.1 vars.c

;@ struct 0 pt 2
;@ scalar char char 1
;@ array 1 6
;@ scalar integer int 1
;@ array 3 5
;@ pointer 0
;@ signature 3 0 5 3
;@ signature 3 0
;@ file 0 0 0
;@ tag pt 0
;@ members 0 x 3 0 0 0 y 3 1 0 0
;@ end
