CONST R0, 'A' ; c
CMPI R0 #';'
CONST R1,'\''
.DATA
M .ADDR x4000
.FILL '\n'
