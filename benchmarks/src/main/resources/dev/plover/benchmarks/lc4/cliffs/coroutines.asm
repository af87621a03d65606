; A producer and a consumer that resume each other.
        LEA R7, CONSUME
PRODUCE ADD R0, R0, #3
        JSRR R7
        XOR R0, R0, R1
        JSRR R7
        JMP PRODUCE
CONSUME ADD R1, R1, R0
        JSRR R7
        JMP CONSUME
