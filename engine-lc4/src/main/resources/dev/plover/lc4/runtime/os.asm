;;; Plover's operating system for LC4, with the traps of the Fall 2022 course.
;;;
;;; Arguments go in R0 upwards. A trap changes R4, R7 and its results, and no other register.
;;; (It has to give up one: saving a register takes another to hold the address.)

OS_KBSR   .UCONST xFE00         ; keyboard status: bit 15 is set while a key waits
OS_KBDR   .UCONST xFE02         ; keyboard data
OS_ADSR   .UCONST xFE04         ; display status: bit 15 is set when it can take a character
OS_ADDR   .UCONST xFE06         ; display data
OS_TIR    .UCONST xFE0A         ; timer interval, in milliseconds
OS_VDCR   .UCONST xFE0C         ; video control
OS_CYCLES .UCONST xFF00         ; instructions executed
OS_MCR    .UCONST xFFFE         ; machine control: the machine runs while bit 15 is set
OS_VIDEO  .UCONST xC000         ; 124 rows of 128 pixels, from the top left
OS_TICK   .UCONST #320

.OS
.DATA
.ADDR xAFF0
OS_SEEDED .FILL #0              ; 1 once OS_SEED is set, by the first key or by the host
          .FILL #0
OS_SEED   .FILL #0
OS_SAVED  .BLKW 8               ; the caller's R0 to R7, during a trap that needs them

;;; ---- The trap table: TRAP n goes to x8000 + n. A trap that is not in use halts. ----

.CODE
.ADDR x8000
  JMP TRAP_GETC                 ; x00
  JMP TRAP_PUTC                 ; x01
  JMP TRAP_DRAW_HLINE           ; x02
  JMP TRAP_DRAW_VLINE           ; x03
  JMP TRAP_GETC_ECHO            ; x04
  JMP HALT                      ; x05
  JMP HALT                      ; x06
  JMP HALT                      ; x07
  JMP TRAP_PUTS                 ; x08
  JMP HALT                      ; x09
  JMP TRAP_DRAW_SQUARE          ; x0A
  JMP TRAP_DRAW_SPRITE          ; x0B
  JMP HALT                      ; x0C
  JMP HALT                      ; x0D
  JMP HALT                      ; x0E
  JMP TRAP_GET_SEED_STATUS      ; x0F
  JMP TRAP_GET_SEED             ; x10
                                ; Empty memory is NOPs, so x11 to x24 run on into x25,
.ADDR x8025
  JMP HALT                      ; x25
  JMP TRAP_RESET_VMEM           ; x26
  JMP TRAP_BLT_VMEM             ; x27
                                ; and x28 to xFE into xFF.

;;; x25 and xFF: stops the machine with R0 to R6 as the program left them.
;;; No register is spare to hold a zero, but any word that is not negative will do as well.
.ADDR x80FF
HALT
TRAP_HALT
  LC R7, OS_MCR
  STR R6, R7, #0
  STR R5, R7, #0
  STR R4, R7, #0
  STR R3, R7, #0
  STR R2, R7, #0
  STR R1, R7, #0
  STR R0, R7, #0
  CONST R7, #0                  ; All seven are negative: reach xFFFE by wrapping round from 0.
  STR R7, R7, #-2
  JMP HALT

;;; ---- The machine starts here, and hands over to the user's program at x0000. ----

.ADDR x8200
OS_START
  LC R7, OS_TIR
  LC R4, OS_TICK
  STR R4, R7, #0
  CONST R4, #0
  CONST R7, #0
  RTI

;;; ---- Keyboard and console ----

;;; x00: waits for a key.
;;; Out: R0 = the keyboard's status (negative), R1 = the key.
TRAP_GETC
  ADD R0, R7, #0
  JSR OS_READ_KEY
  ADD R7, R0, #0
  CONST R0, #0
  HICONST R0, x80
  RTI

;;; x04: waits for a key and prints it.
;;; Out: R5 = the key.
TRAP_GETC_ECHO
  LEA R4, OS_SAVED
  STR R1, R4, #1
  STR R7, R4, #7
  JSR OS_READ_KEY
  ADD R5, R1, #0
OS_ECHO_WAIT
  LC R4, OS_ADSR
  LDR R4, R4, #0
  BRzp OS_ECHO_WAIT
  LC R4, OS_ADDR
  STR R5, R4, #0
  LEA R4, OS_SAVED
  LDR R1, R4, #1
  LDR R7, R4, #7
  RTI

;;; x01: prints a character.
;;; In: R0 = the character.
TRAP_PUTC
  LC R4, OS_ADSR
  LDR R4, R4, #0
  BRzp TRAP_PUTC
  LC R4, OS_ADDR
  STR R0, R4, #0
  RTI

;;; x08: prints a string.
;;; In: R0 = the address of its first character. A zero word ends it.
TRAP_PUTS
  LEA R4, OS_SAVED
  STR R0, R4, #0
  STR R1, R4, #1
OS_PUTS_NEXT
  LDR R1, R0, #0
  BRz OS_PUTS_DONE
OS_PUTS_WAIT
  LC R4, OS_ADSR
  LDR R4, R4, #0
  BRzp OS_PUTS_WAIT
  LC R4, OS_ADDR
  STR R1, R4, #0
  ADD R0, R0, #1
  BRnzp OS_PUTS_NEXT
OS_PUTS_DONE
  LEA R4, OS_SAVED
  LDR R0, R4, #0
  LDR R1, R4, #1
  RTI

;;; x0F: tells whether there is a seed yet.
;;; Out: R0 = 1 if so, else 0.
TRAP_GET_SEED_STATUS
  LEA R4, OS_SEEDED
  LDR R0, R4, #0
  RTI

;;; x10: gives the seed for random numbers.
;;; Out: R0 = the seed, or 0 if there is none yet.
TRAP_GET_SEED
  LEA R4, OS_SEED
  LDR R0, R4, #0
  RTI

;;; Waits for a key, and returns it in R1. Changes R4.
;;; The moment of the first key becomes the seed. The wait itself counts nothing, because a
;;; simulator can sleep through a loop, or see that it will never end, only if it changes nothing.
.FALIGN
OS_READ_KEY
  LC R4, OS_KBSR
OS_READ_KEY_WAIT
  LDR R1, R4, #0
  BRzp OS_READ_KEY_WAIT
  LEA R4, OS_SEEDED
  LDR R1, R4, #0
  BRnp OS_READ_KEY_TAKE
  CONST R1, #1
  STR R1, R4, #0
  LC R1, OS_CYCLES
  LDR R1, R1, #0
  LEA R4, OS_SEED
  STR R1, R4, #0
OS_READ_KEY_TAKE
  LC R4, OS_KBDR
  LDR R1, R4, #0
  RET

;;; ---- Video. Coordinates are signed, and whatever lies off the screen is left out. ----

;;; x02: draws a horizontal line.
;;; In: R0 = row, R1 and R2 = the columns of its two ends in either order, R3 = color.
TRAP_DRAW_HLINE
  LEA R4, OS_SAVED
  STR R7, R4, #7
  JSR OS_SAVE
  CMPIU R0, #123                ; Taken as unsigned, a negative row is too large as well.
  BRp OS_LINE_DONE
  SLL R0, R0, #7
  CONST R5, #1
  CONST R6, #127
  BRnzp OS_LINE

;;; x03: draws a vertical line.
;;; In: R0 = column, R1 and R2 = the rows of its two ends in either order, R3 = color.
TRAP_DRAW_VLINE
  LEA R4, OS_SAVED
  STR R7, R4, #7
  JSR OS_SAVE
  CMPIU R0, #127
  BRp OS_LINE_DONE
  CONST R5, #128
  CONST R6, #123

;;; Draws pixels R1 to R2 of a row or column in color R3, and ends the trap. Its pixel 0 is R0 words
;;; into video memory, its pixels are R5 words apart, and its last one on the screen is number R6.
OS_LINE
  CMP R1, R2
  BRnz OS_LINE_ORDERED
  ADD R4, R1, #0
  ADD R1, R2, #0
  ADD R2, R4, #0
OS_LINE_ORDERED
  CMPI R1, #0
  BRzp OS_LINE_CLIP_END
  CONST R1, #0
OS_LINE_CLIP_END
  CMP R2, R6
  BRnz OS_LINE_CLIPPED
  ADD R2, R6, #0
OS_LINE_CLIPPED
  CMP R1, R2
  BRp OS_LINE_DONE
  SUB R2, R2, R1                ; the pixels left after the next
  MUL R1, R1, R5
  LC R4, OS_VIDEO
  ADD R4, R4, R0
  ADD R4, R4, R1                ; the next pixel
OS_LINE_PIXEL
  STR R3, R4, #0
  ADD R4, R4, R5
  ADD R2, R2, #-1
  BRzp OS_LINE_PIXEL
OS_LINE_DONE
  JMP OS_RETURN

;;; x0A: draws a solid square.
;;; In: R0 = left column, R1 = top row, R2 = width (nothing is drawn below 1), R3 = color.
TRAP_DRAW_SQUARE
  LEA R4, OS_SAVED
  STR R7, R4, #7
  JSR OS_SAVE
  CMPI R2, #0
  BRnz OS_RETURN
  ADD R2, R2, #-1
  ADD R5, R0, R2                ; the right column
  CMP R5, R0
  BRzp OS_SQUARE_BOTTOM
  CONST R5, #127                ; The sum overflowed, so that edge is far off the screen.
OS_SQUARE_BOTTOM
  ADD R6, R1, R2                ; the bottom row
  CMP R6, R1
  BRzp OS_FILL
  CONST R6, #123
OS_FILL                         ; columns R0 to R5 of rows R1 to R6, all inclusive
  CMPI R0, #0
  BRzp OS_FILL_CLIP_TOP
  CONST R0, #0
OS_FILL_CLIP_TOP
  CMPI R1, #0
  BRzp OS_FILL_CLIP_RIGHT
  CONST R1, #0
OS_FILL_CLIP_RIGHT
  CONST R2, #127
  CMP R5, R2
  BRnz OS_FILL_CLIP_BOTTOM
  ADD R5, R2, #0
OS_FILL_CLIP_BOTTOM
  CONST R2, #123
  CMP R6, R2
  BRnz OS_FILL_CLIPPED
  ADD R6, R2, #0
OS_FILL_CLIPPED
  CMP R0, R5
  BRp OS_RETURN
OS_FILL_ROW
  CMP R1, R6
  BRp OS_RETURN
  LC R2, OS_VIDEO
  SLL R4, R1, #7
  ADD R4, R4, R2                ; the start of this row
  ADD R2, R4, R0                ; the next pixel
  ADD R4, R4, R5                ; the last pixel
OS_FILL_PIXEL
  STR R3, R2, #0
  ADD R2, R2, #1
  CMPU R2, R4
  BRnz OS_FILL_PIXEL
  ADD R1, R1, #1
  BRnzp OS_FILL_ROW

;;; x0B: draws a sprite of 15 by 15 pixels.
;;; In: R0 = left column, R1 = top row, R2 = color, R3 = the address of 15 words, top row first.
;;; Bit 15 of a word is the left column and bit 1 the right. A clear bit leaves the pixel alone.
TRAP_DRAW_SPRITE
  LEA R4, OS_SAVED
  STR R7, R4, #7
  JSR OS_SAVE
  CONST R7, #15                 ; the rows left
OS_SPRITE_ROW
  CMPIU R1, #123                ; Taken as unsigned, a negative row is too large as well.
  BRp OS_SPRITE_NEXT_ROW
  ADD R6, R0, #0                ; the column
  LDR R5, R3, #0
  AND R5, R5, #-2               ; the bits left, the next one at the top
OS_SPRITE_PIXEL
  BRz OS_SPRITE_NEXT_ROW
  BRp OS_SPRITE_NEXT_PIXEL
  CMPIU R6, #127
  BRp OS_SPRITE_NEXT_PIXEL
  LC R4, OS_VIDEO
  SRL R4, R4, #7
  ADD R4, R4, R1
  SLL R4, R4, #7                ; the start of this row, worked out in one register
  ADD R4, R4, R6
  STR R2, R4, #0
OS_SPRITE_NEXT_PIXEL
  ADD R6, R6, #1
  SLL R5, R5, #1
  BRnzp OS_SPRITE_PIXEL
OS_SPRITE_NEXT_ROW
  ADD R1, R1, #1
  ADD R3, R3, #1
  ADD R7, R7, #-1
  BRp OS_SPRITE_ROW
  JMP OS_RETURN

;;; x26: makes all of video memory black.
TRAP_RESET_VMEM
  LEA R4, OS_SAVED
  STR R0, R4, #0
  CONST R0, #1
  BRnzp OS_VIDEO_COMMAND

;;; x27: shows video memory on a double-buffered screen.
TRAP_BLT_VMEM
  LEA R4, OS_SAVED
  STR R0, R4, #0
  CONST R0, #2
OS_VIDEO_COMMAND
  LC R4, OS_VDCR
  STR R0, R4, #0
  LEA R4, OS_SAVED
  LDR R0, R4, #0
  RTI

;;; ---- Keeping the caller's registers ----

;;; Saves R0 to R3, R5 and R6 at R4, which is OS_SAVED. The trap has saved R7 there already.
.FALIGN
OS_SAVE
  STR R0, R4, #0
  STR R1, R4, #1
  STR R2, R4, #2
  STR R3, R4, #3
  STR R5, R4, #5
  STR R6, R4, #6
  RET

;;; Ends a trap that began with OS_SAVE.
OS_RETURN
  LEA R4, OS_SAVED
  LDR R0, R4, #0
  LDR R1, R4, #1
  LDR R2, R4, #2
  LDR R3, R4, #3
  LDR R5, R4, #5
  LDR R6, R4, #6
  LDR R7, R4, #7
  RTI
