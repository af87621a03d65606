; Start-up code, and the functions of lc4libc.h, which are the way from C to the traps of os.asm.
; Assemble it before compiled code: as NAME libc NAME
;
; They follow lcc's calling convention. R6 points at the first argument and R7 holds the return
; address. A function returns with R5 and R6 as it found them, and its result at R6-1.
; A trap of your own may change any register, so R6 waits in STACK_SAVER while one runs.
; Three semicolons start a part that Plover's linker leaves out unless a program uses it.

.DATA
.ADDR x2000                     ; where the program's data starts

.CODE
.ADDR x0000
__start
  CONST R6, xFF
  HICONST R6, x7F               ; The stack grows down from x7FFF.
  ADD R5, R6, #0
  CONST R0, #0
  STR R0, R6, #0                ; For a main that takes arguments: argv is a list with none in it,
  STR R6, R6, #-1
  STR R0, R6, #-2               ; and argc is 0.
  ADD R6, R6, #-2
  LEA R7, main
  JSRR R7
  LDR R0, R6, #-1               ; The machine halts with main's result in R0.
  TRAP x25

;;; lc4_int lc4_getc(void)
.FALIGN
lc4_getc
  STR R7, R6, #-1
  STR R5, R6, #-2
  LEA R7, STACK_SAVER
  STR R6, R7, #0
  TRAP x00
  LEA R7, STACK_SAVER
  LDR R6, R7, #0
  LDR R7, R6, #-1
  STR R1, R6, #-1
  LDR R5, R6, #-2
  RET

;;; void lc4_putc(lc4_int c)
.FALIGN
lc4_putc
  STR R7, R6, #-1
  STR R5, R6, #-2
  LDR R0, R6, #0
  LEA R7, STACK_SAVER
  STR R6, R7, #0
  TRAP x01
  LEA R7, STACK_SAVER
  LDR R6, R7, #0
  LDR R7, R6, #-1
  LDR R5, R6, #-2
  RET

;;; void lc4_draw_hline(lc4_int row, lc4_int x1, lc4_int x2, lc4_uint color)
.FALIGN
lc4_draw_hline
  STR R7, R6, #-1
  STR R5, R6, #-2
  LDR R0, R6, #0
  LDR R1, R6, #1
  LDR R2, R6, #2
  LDR R3, R6, #3
  LEA R7, STACK_SAVER
  STR R6, R7, #0
  TRAP x02
  LEA R7, STACK_SAVER
  LDR R6, R7, #0
  LDR R7, R6, #-1
  LDR R5, R6, #-2
  RET

;;; void lc4_draw_vline(lc4_int column, lc4_int y1, lc4_int y2, lc4_uint color)
.FALIGN
lc4_draw_vline
  STR R7, R6, #-1
  STR R5, R6, #-2
  LDR R0, R6, #0
  LDR R1, R6, #1
  LDR R2, R6, #2
  LDR R3, R6, #3
  LEA R7, STACK_SAVER
  STR R6, R7, #0
  TRAP x03
  LEA R7, STACK_SAVER
  LDR R6, R7, #0
  LDR R7, R6, #-1
  LDR R5, R6, #-2
  RET

;;; lc4_int lc4_getc_echo(void)
.FALIGN
lc4_getc_echo
  STR R7, R6, #-1
  STR R5, R6, #-2
  LEA R7, STACK_SAVER
  STR R6, R7, #0
  TRAP x04
  LEA R7, STACK_SAVER
  LDR R6, R7, #0
  LDR R7, R6, #-1
  STR R5, R6, #-1
  LDR R5, R6, #-2
  RET

;;; void lc4_puts(lc4_uint *text)
.FALIGN
lc4_puts
  STR R7, R6, #-1
  STR R5, R6, #-2
  LDR R0, R6, #0
  LEA R7, STACK_SAVER
  STR R6, R7, #0
  TRAP x08
  LEA R7, STACK_SAVER
  LDR R6, R7, #0
  LDR R7, R6, #-1
  LDR R5, R6, #-2
  RET

;;; void lc4_draw_square(lc4_int x, lc4_int y, lc4_int width, lc4_uint color)
.FALIGN
lc4_draw_square
  STR R7, R6, #-1
  STR R5, R6, #-2
  LDR R0, R6, #0
  LDR R1, R6, #1
  LDR R2, R6, #2
  LDR R3, R6, #3
  LEA R7, STACK_SAVER
  STR R6, R7, #0
  TRAP x0A
  LEA R7, STACK_SAVER
  LDR R6, R7, #0
  LDR R7, R6, #-1
  LDR R5, R6, #-2
  RET

;;; void lc4_draw_sprite(lc4_int x, lc4_int y, lc4_uint color, lc4_uint *sprite)
.FALIGN
lc4_draw_sprite
  STR R7, R6, #-1
  STR R5, R6, #-2
  LDR R0, R6, #0
  LDR R1, R6, #1
  LDR R2, R6, #2
  LDR R3, R6, #3
  LEA R7, STACK_SAVER
  STR R6, R7, #0
  TRAP x0B
  LEA R7, STACK_SAVER
  LDR R6, R7, #0
  LDR R7, R6, #-1
  LDR R5, R6, #-2
  RET

;;; lc4_int lc4_get_seed_status(void)
.FALIGN
lc4_get_seed_status
  STR R7, R6, #-1
  STR R5, R6, #-2
  LEA R7, STACK_SAVER
  STR R6, R7, #0
  TRAP x0F
  LEA R7, STACK_SAVER
  LDR R6, R7, #0
  LDR R7, R6, #-1
  STR R0, R6, #-1
  LDR R5, R6, #-2
  RET

;;; lc4_uint lc4_get_seed(void)
.FALIGN
lc4_get_seed
  STR R7, R6, #-1
  STR R5, R6, #-2
  LEA R7, STACK_SAVER
  STR R6, R7, #0
  TRAP x10
  LEA R7, STACK_SAVER
  LDR R6, R7, #0
  LDR R7, R6, #-1
  STR R0, R6, #-1
  LDR R5, R6, #-2
  RET

;;; void lc4_reset_vmem(void)
.FALIGN
lc4_reset_vmem
  STR R7, R6, #-1
  STR R5, R6, #-2
  LEA R7, STACK_SAVER
  STR R6, R7, #0
  TRAP x26
  LEA R7, STACK_SAVER
  LDR R6, R7, #0
  LDR R7, R6, #-1
  LDR R5, R6, #-2
  RET

;;; void lc4_blt_vmem(void)
.FALIGN
lc4_blt_vmem
  STR R7, R6, #-1
  STR R5, R6, #-2
  LEA R7, STACK_SAVER
  STR R6, R7, #0
  TRAP x27
  LEA R7, STACK_SAVER
  LDR R6, R7, #0
  LDR R7, R6, #-1
  LDR R5, R6, #-2
  RET

;;; void lc4_halt(void)
.FALIGN
lc4_halt
  TRAP x25

;;; void _Exit(int status), of stdlib.h: halts with the status in R0.
.FALIGN
_Exit
  LDR R0, R6, #0
  TRAP x25

;;; Where R6 waits during a trap.
.DATA
STACK_SAVER .FILL #0
.CODE
