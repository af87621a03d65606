CONST R0, #65
TRAP x21 ; BUG missing-trap: TRAP x21
TRAP x25
