SIZE    .CONST #-300
        .FILE "a\tb.c"
        .LOC 7
TOP:    ADD R1, R2, #-3   ; comment
        CMPIU R1, x7F
        BRnz TOP
        LEA R0, TEXT
        LC R2, LATE
        HICONST R1, TEXT
        JSR SUB1
        HALT
RET:    TRAP b101
        .INSN x3000
        .FALIGN
SUB1    JMP TOP
        .DATA
        .ADDR 0x4000
TEXT    .STRINGZ "a;b\n\\"
        .FILL TEXT+2
        .BLKW 5
LATE
        .UCONST 300
        .OS
        .CODE
        RTI
